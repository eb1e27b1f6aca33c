package io.gridcade.automata;

import com.google.common.base.Ascii;

/** A rule, a pattern or a run that cannot be done. The message is one line, for the user. */
public final class AutomatonException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  AutomatonException(String message) {
    super(message);
  }

  static AutomatonException outOfRoom(String engine, long bytes) {
    return new AutomatonException(
        engine + " cannot hold this pattern in " + (bytes >> 20) + " MB; allow more with --memory");
  }

  static String quote(String text) {
    return "'" + Ascii.truncate(text, 40, "...") + "'";
  }
}
