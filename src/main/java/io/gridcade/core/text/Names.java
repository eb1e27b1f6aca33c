package io.gridcade.core.text;

import io.gridcade.api.BadInputException;

/** Players' names: short, and safe to show anywhere. */
public final class Names {
  private static final int LONGEST = 16;

  private Names() {}

  /** Returns the nearest name to any text. */
  public static String tidy(String text) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < text.length() && name.length() < LONGEST; i++) {
      char next = text.charAt(i);
      if (Character.isLetterOrDigit(next) || "-_. ".indexOf(next) >= 0) {
        name.append(next);
      }
    }
    return name.toString().isBlank() ? "player" : name.toString().strip();
  }

  public static String check(String name) {
    if (!tidy(name).equals(name)) {
      throw new BadInputException(
          "a name is up to "
              + LONGEST
              + " letters, digits, spaces and -_. marks, such as '"
              + tidy(name)
              + "'");
    }
    return name;
  }
}
