package io.gridcade.automata.formats;

import com.google.common.base.Ascii;
import io.gridcade.automata.cells.Interrupts;

/** Walks a text line by line, whichever way its lines end. */
final class PatternLines {
  private static final java.util.regex.Pattern OPENING =
      java.util.regex.Pattern.compile(
          "(?i)x\\s*=\\s*\\d+[\\s,]*y\\s*=|\\[M2]|#MCell|#Life 1\\.0|!Name:");

  private final String text;
  private final boolean isForOnePattern;
  private int next;
  private int number;
  private String raw = "";
  private String unread = "";
  private boolean hasSeenCells;

  PatternLines(String text) {
    this(text, false);
  }

  /** Takes a text, and whether to stop where an appendix or a second pattern begins. */
  PatternLines(String text, boolean isForOnePattern) {
    this.text = text;
    this.isForOnePattern = isForOnePattern;
    this.next = text.startsWith("\ufeff") ? 1 : 0;
  }

  /** Returns whether a line is the header of a pattern, in any format that has one. */
  static boolean opensPattern(String line) {
    return !line.isEmpty()
        && "xX[#!".indexOf(line.charAt(0)) >= 0
        && OPENING.matcher(line).lookingAt();
  }

  /** Moves to the next line, and returns whether there is one. */
  boolean advance() {
    if (next >= text.length()) {
      return false;
    }
    int plainEnd = plainEnd(text, next);
    int end = plainEnd;
    while (end < text.length() && !isLineEnd(text.charAt(end))) {
      end = plainEnd(text, end + 1);
    }
    raw = end == plainEnd ? text.substring(next, end) : spaced(text.substring(next, end));
    if (isForOnePattern && endsPattern(line())) {
      return false;
    }
    next = end + (text.startsWith("\r\n", end) ? 2 : 1);
    number++;
    Interrupts.check();
    return true;
  }

  /** Returns where the printable ASCII that begins at a place ends. */
  private static int plainEnd(String text, int from) {
    int end = from;
    while (end < text.length() && (char) (text.charAt(end) - ' ') < Ascii.DEL - ' ') {
      end++;
    }
    return end;
  }

  private static boolean isLineEnd(char symbol) {
    return symbol == '\r' || symbol == '\n';
  }

  /** Returns a line without the no-break spaces with which web pages indent and space. */
  private static String spaced(String line) {
    String plain = line.replace('\u00a0', ' ');
    // In a file saved as Latin-1, a no-break space has been decoded as U+FFFD. In a comment that
    // character is more likely a letter, and is left.
    String spaced = plain.replace('\ufffd', ' ');
    int indent = spaced.length() - spaced.stripLeading().length();
    boolean isComment = spaced.startsWith("#", indent) || spaced.startsWith("!", indent);
    return isComment ? spaced.substring(0, indent) + plain.substring(indent) : spaced;
  }

  private boolean endsPattern(String line) {
    if (opensPattern(line)) {
      return hasSeenCells;
    }
    hasSeenCells |=
        line.startsWith("#L ") || !(line.isEmpty() || "#!".indexOf(line.charAt(0)) >= 0);
    return Appendix.isQuoted(line);
  }

  /** Takes back the last characters of this line, so that they are part of the {@link #rest}. */
  void unread(int characters) {
    unread = characters == 0 ? "" : line().substring(line().length() - characters).strip() + "\n";
  }

  /** Returns the text that has not been read. */
  String rest() {
    return unread + text.substring(Math.min(next, text.length()));
  }

  /** Returns whether the text has been read to its end, and that lies in the middle of a line. */
  boolean endsAbruptly() {
    return next > text.length();
  }

  /** Returns this line without the spaces around it. */
  String line() {
    return raw.strip();
  }

  int indent() {
    return raw.length() - raw.stripLeading().length();
  }

  int number() {
    return Math.max(1, number);
  }
}
