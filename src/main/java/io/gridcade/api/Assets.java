package io.gridcade.api;

/** The files that ship in a game's own jar, such as a bot's tables. */
public interface Assets {
  /**
   * Returns a file that lies beside the game's provider, unpacked if its name ends in {@code .gz}.
   * It is read afresh each time, so ask when it is first needed, and keep the result.
   */
  byte[] read(String name);
}
