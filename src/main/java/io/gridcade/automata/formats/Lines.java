package io.gridcade.automata.formats;

import io.gridcade.automata.cells.Interrupts;

/** Walks a text line by line, whichever way its lines end. */
final class Lines {
  private final String text;
  private int next;
  private int number;
  private int nextReturn = -1;
  private int nextFeed = -1;
  private String raw = "";

  Lines(String text) {
    this.text = text;
    this.next = text.startsWith("\ufeff") ? 1 : 0;
  }

  /** Moves to the next line, and returns whether there is one. */
  boolean advance() {
    if (next >= text.length()) {
      return false;
    }
    if (nextReturn < next) {
      nextReturn = find('\r');
    }
    if (nextFeed < next) {
      nextFeed = find('\n');
    }
    int end = Math.min(nextReturn, nextFeed);
    // Web pages indent and space with no-break spaces.
    raw = text.substring(next, end).replace('\u00a0', ' ');
    if (raw.indexOf('\ufffd') >= 0) {
      // In a file saved as Latin-1 they are no UTF-8. In a comment such a byte is more likely a
      // letter.
      String spaced = raw.replace('\ufffd', ' ');
      int indent = spaced.length() - spaced.stripLeading().length();
      boolean isComment = spaced.startsWith("#", indent) || spaced.startsWith("!", indent);
      raw = isComment ? spaced.substring(0, indent) + raw.substring(indent) : spaced;
    }
    next = end + (text.startsWith("\r\n", end) ? 2 : 1);
    number++;
    Interrupts.check();
    return true;
  }

  private int find(char end) {
    int index = text.indexOf(end, next);
    return index < 0 ? text.length() : index;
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
