package io.gridcade.testing;

import com.google.common.base.Ticker;
import io.gridcade.core.loop.EventLoop;
import java.util.ArrayDeque;
import java.util.Queue;

/** An event loop on a clock that a test turns by hand. */
public final class HandClock extends Ticker {
  /** Slow work that has been handed to the pool and not yet run. */
  public final Queue<Runnable> pool = new ArrayDeque<>();

  public final EventLoop loop = new EventLoop(this, pool::add);

  /** Whether the pool is too busy to run anything. */
  public boolean poolIsStuck;

  private long now;

  @Override
  public long read() {
    return now;
  }

  public long millis() {
    return now / 1_000_000;
  }

  /** Lets time pass, running everything on time. */
  public void pass(long millis) {
    long end = now + millis * 1_000_000;
    while (true) {
      long next = loop.runDue().orElse(Long.MAX_VALUE);
      if (!pool.isEmpty() && !poolIsStuck) {
        pool.remove().run();
      } else if (next <= end) {
        now = next;
      } else {
        now = end;
        return;
      }
    }
  }

  /** Lets time pass with nothing running. */
  public void stall(long millis) {
    now += millis * 1_000_000;
  }
}
