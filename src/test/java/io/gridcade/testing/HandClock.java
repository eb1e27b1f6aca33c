package io.gridcade.testing;

import com.google.common.base.Ticker;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Workers;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * An event loop on a clock that a test turns by hand. Slow work runs on real threads, and is waited
 * for before time passes.
 */
public final class HandClock extends Ticker {
  private static final Executor THREADS = Workers.pool("test", 8);

  /** Slow work that has been handed to a pool while that was stuck. */
  public final Queue<Runnable> pool = new ArrayDeque<>();

  public final EventLoop loop = new EventLoop(this, kind -> this::start);

  /** Whether the pools are too busy to run anything. */
  public boolean poolIsStuck;

  private final Queue<CompletableFuture<Void>> running = new ArrayDeque<>();
  private Runnable awaitOthers = () -> {};
  private volatile long now;

  @Override
  public long read() {
    return now;
  }

  public long millis() {
    return now / 1_000_000;
  }

  /** Has time wait for other threads too, such as a store's. */
  public void alsoWaitFor(Runnable others) {
    awaitOthers = others;
  }

  /** Lets time pass, running everything on time. */
  public void pass(long millis) {
    long end = now + millis * 1_000_000;
    for (long next = settle(); next <= end; next = settle()) {
      now = next;
    }
    now = end;
  }

  /** Lets time pass with nothing running. */
  public void stall(long millis) {
    now = read() + millis * 1_000_000;
  }

  private void start(Runnable work) {
    if (poolIsStuck) {
      pool.add(work);
    } else {
      running.add(CompletableFuture.runAsync(work, THREADS));
    }
  }

  /** Runs all that is due or under way, and returns the next deadline. */
  private long settle() {
    while (!poolIsStuck && !pool.isEmpty()) {
      start(pool.remove());
    }
    while (true) {
      long next = loop.runDue().orElse(Long.MAX_VALUE);
      while (!running.isEmpty()) {
        running.remove().join();
      }
      awaitOthers.run();
      if (loop.waiting() == 0) {
        return next;
      }
    }
  }
}
