package io.gridcade.api;

/**
 * Something that a key does. The settings say which key, and the view receives an {@link Input.Key}
 * with this action.
 *
 * @param action a lower-case name, such as {@code zoom-in}
 * @param help a few words for the help screen
 */
public record Control(String action, String help) {}
