package io.gridcade.arcade.display;

/**
 * How a session ended.
 *
 * @param status the exit status
 * @param message what to print once the screen is given back; may be empty
 */
public record Exit(int status, String message) {
  public static final Exit QUIET = new Exit(0, "");

  public static Exit failure(String message) {
    return new Exit(1, message);
  }
}
