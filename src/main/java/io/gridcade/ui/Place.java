package io.gridcade.ui;

import com.google.common.collect.ImmutableMap;

/**
 * Where a session is, for a display with an address bar or with no keyboard.
 *
 * @param link the command that leads back here
 * @param buttons what can be done here: a label for each key
 */
public record Place(String link, ImmutableMap<String, String> buttons) {
  static final Place NOWHERE = new Place("", ImmutableMap.of("esc", "back"));
}
