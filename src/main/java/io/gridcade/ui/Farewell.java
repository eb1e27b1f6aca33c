package io.gridcade.ui;

/**
 * How a session ended.
 *
 * @param status the exit status
 * @param message what to print once the screen is given back; may be empty
 */
public record Farewell(int status, String message) {
  public static final Farewell QUIET = new Farewell(0, "");

  public static Farewell failure(String message) {
    return new Farewell(1, message);
  }
}
