package io.gridcade.automata;

import java.util.concurrent.CancellationException;

/** Lets long work be stopped by interrupting its thread. */
final class Interrupts {
  private Interrupts() {}

  static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
