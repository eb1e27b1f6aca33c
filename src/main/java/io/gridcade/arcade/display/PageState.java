package io.gridcade.arcade.display;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;

/**
 * Where a session is, for a display with an address bar or with no keyboard.
 *
 * @param link the command that leads back here
 * @param buttons what can be done here: a label for each key
 * @param isTyping whether text is wanted
 * @param isHome whether this is the main menu
 */
public record PageState(
    String link, ImmutableMap<String, String> buttons, boolean isTyping, boolean isHome) {
  public static final PageState NOWHERE =
      new PageState("", ImmutableMap.of("esc", "back"), false, false);

  /** Returns this place while a line is being typed in it. */
  public PageState prompting() {
    return new PageState(link, ImmutableMap.of("esc", "cancel", "enter", "OK"), true, false);
  }

  /** Returns this place while its own view takes text. */
  public PageState typing() {
    return new PageState(
        link, ImmutableMap.copyOf(Maps.filterKeys(buttons, key -> key.length() > 1)), true, false);
  }
}
