package io.gridcade.arcade.display;

/**
 * How a session ended.
 *
 * @param status the exit status
 * @param message what to print once the screen is given back; may be empty
 * @param isTemporary whether a client that can should connect again by itself
 */
public record Exit(int status, String message, boolean isTemporary) {
  public static final Exit QUIET = new Exit(0, "");

  public Exit(int status, String message) {
    this(status, message, false);
  }

  public static Exit failure(String message) {
    return new Exit(1, message);
  }
}
