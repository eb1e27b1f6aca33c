package io.gridcade.core.match;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Tells a bot when to stop thinking. */
public final class Deadline {
  private Deadline() {}

  /**
   * Returns a signal that is true once some time has passed, or the asking thread is interrupted.
   */
  public static BooleanSupplier after(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    return () -> System.nanoTime() - end >= 0 || Thread.currentThread().isInterrupted();
  }
}
