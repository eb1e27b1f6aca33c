package io.gridcade.automata.formats;

import io.gridcade.automata.cells.Interrupts;

/** Walks a text line by line, whichever way its lines end. */
final class Lines {
  private final String text;
  private int next;
  private int number;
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
    int end = next;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    // Web pages indent and space with no-break spaces.
    raw = text.substring(next, end).replace('\u00a0', ' ');
    next = end + (text.startsWith("\r\n", end) ? 2 : 1);
    number++;
    Interrupts.check();
    return true;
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
