package io.gridcade.arcade.display;

import com.google.common.base.Splitter;

/**
 * How a role looks. A colour is {@link #DEFAULT}, one of the terminal's own 0 to 15, or {@link
 * #RGB} plus 24 bits.
 */
public record Style(int foreground, int background, boolean bold, boolean reverse) {
  public static final int DEFAULT = -1;
  public static final int RGB = 1 << 24;
  public static final Style PLAIN = new Style(DEFAULT, DEFAULT, false, false);

  /** Reads a style such as {@code #ffffff on #1769aa bold}, taking what it omits from a base. */
  static Style parse(String text, Style base) {
    int foreground = base.foreground;
    int background = base.background;
    String before = "";
    for (String word : Splitter.on(' ').omitEmptyStrings().split(text)) {
      if (!Character.isLetter(word.charAt(0))) {
        int colour =
            word.startsWith("#")
                ? RGB | Integer.parseInt(word.substring(1), 16)
                : Integer.parseInt(word);
        if (before.equals("on")) {
          background = colour;
        } else {
          foreground = colour;
        }
      }
      before = word;
    }
    return new Style(foreground, background, text.contains("bold"), text.contains("reverse"));
  }

  /** Returns this style with its colours swapped. */
  public Style inverse() {
    return new Style(foreground, background, bold, !reverse);
  }
}
