package io.gridcade.arcade.display;

import com.google.common.collect.ImmutableMap;

/**
 * Where a session is, for a display with an address bar or with no keyboard.
 *
 * @param link the command that leads back here
 * @param buttons what can be done here: a label for each key
 */
public record PageState(String link, ImmutableMap<String, String> buttons) {
  public static final PageState NOWHERE = new PageState("", ImmutableMap.of("esc", "back"));
}
