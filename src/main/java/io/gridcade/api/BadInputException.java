package io.gridcade.api;

import com.google.common.base.Ascii;

/** A move, option or text that cannot be used. The message is one line, written for the player. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 40;

  /** Creates the exception with a message that names the cause and, if it can, the mend. */
  public BadInputException(String message) {
    super(message);
  }

  /** Creates the exception with a message for the player and the failure behind it. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Returns a player's text in quotes, cut short enough for a message. */
  public static String quote(String text) {
    return "'" + Ascii.truncate(text, LONGEST_QUOTE, "...") + "'";
  }
}
