package io.gridcade.automata;

import com.google.common.base.Ascii;

/** A rule, a pattern or a run that cannot be done. The message is one line, for the user. */
public final class AutomatonException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  AutomatonException(String message) {
    super(message);
  }

  static String quote(String text) {
    return "'" + Ascii.truncate(text, 40, "...") + "'";
  }
}
