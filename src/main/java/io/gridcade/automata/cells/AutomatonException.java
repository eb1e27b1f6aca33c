package io.gridcade.automata.cells;

import com.google.common.base.Ascii;

/** A rule, a pattern or a run that cannot be done. The message is one line, for the user. */
public class AutomatonException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public AutomatonException(String message) {
    super(message);
  }

  public static AutomatonException outOfRoom(String engine, long bytes) {
    return new AutomatonException(
        engine + " cannot hold this pattern in " + (bytes >> 20) + " MB; allow more with --memory");
  }

  public static String quote(String text) {
    return "'" + Ascii.truncate(text, 40, "...") + "'";
  }
}
