package io.gridcade.core.text;

import io.gridcade.api.Canvas;

/** Fits text to a number of columns, of which a character may take none, one or two. */
public final class Columns {
  private Columns() {}

  public static String padEnd(String text, int width) {
    return text + " ".repeat(Math.max(0, width - Canvas.width(text)));
  }

  /** Returns text that fits, ending in dots if it had to be cut. */
  public static String truncate(String text, int width) {
    return Canvas.width(text) <= width ? text : text.substring(0, fitting(text, width - 3)) + "...";
  }

  /** Returns where the character at an index ends, with any marks on it. */
  public static int characterEnd(String text, int start) {
    int end = text.offsetByCodePoints(start, 1);
    while (end < text.length() && isMark(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return end;
  }

  static boolean isMark(int point) {
    int type = Character.getType(point);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /** Returns the length of the longest beginning of some text that fits. */
  static int fitting(String text, int width) {
    int end = 0;
    for (int used = 0; end < text.length(); ) {
      int next = characterEnd(text, end);
      used += Canvas.width(text.substring(end, next));
      if (used > width) {
        break;
      }
      end = next;
    }
    return end;
  }
}
