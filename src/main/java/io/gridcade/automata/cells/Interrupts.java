package io.gridcade.automata.cells;

import java.util.concurrent.CancellationException;

/** Lets long work be stopped by interrupting its thread. */
public final class Interrupts {
  private Interrupts() {}

  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
