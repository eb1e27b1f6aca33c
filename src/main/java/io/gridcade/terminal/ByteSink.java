package io.gridcade.terminal;

import io.gridcade.arcade.display.Exit;

/** The way out to a terminal at the other end of a byte stream. */
public interface ByteSink {
  /** Sends bytes, after any that are still on their way. */
  void send(byte[] bytes);

  /** Returns whether all that was sent has been taken. */
  boolean isIdle();

  /** Ends the link, once the screen has been given back. */
  void close(Exit exit);
}
