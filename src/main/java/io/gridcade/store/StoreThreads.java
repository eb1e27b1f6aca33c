package io.gridcade.store;

import com.google.common.collect.MapMaker;
import com.google.common.util.concurrent.MoreExecutors;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Workers;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * A store's threads. Each player's work is done in order, in a lane that takes one thread at most,
 * so that no one waits behind another's huge save. The database has a thread of its own.
 */
final class StoreThreads {
  private final Executor files;
  private final Executor database = counted(Workers.pool("scores", 1));
  private final Map<String, Executor> lanes = new MapMaker().weakValues().makeMap();
  private int unfinished;

  StoreThreads(int threads) {
    files = counted(Workers.pool("saves", threads));
  }

  /** Returns the lane of an owner, which all their windows share. */
  Executor lane(String owner) {
    return lanes.computeIfAbsent(owner, key -> newLane());
  }

  Executor newLane() {
    return MoreExecutors.newSequentialExecutor(files);
  }

  Executor database() {
    return database;
  }

  /** Does work that no one waits for. */
  static void later(Executor executor, Runnable work) {
    Failures.attempt("Storing", () -> executor.execute(() -> Failures.attempt("Storing", work)));
  }

  /** Does work whose answer is wanted. */
  static <T> CompletableFuture<T> ask(Executor executor, Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, executor);
    } catch (RejectedExecutionException e) {
      return CompletableFuture.failedFuture(Workers.busy(e));
    }
  }

  /** Waits for all that has been asked for, and for what that asks for in turn. */
  synchronized void finish() {
    boolean interrupted = false;
    while (unfinished > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private Executor counted(Executor pool) {
    return work -> {
      count(1);
      try {
        pool.execute(
            () -> {
              try {
                work.run();
              } finally {
                count(-1);
              }
            });
      } catch (RejectedExecutionException e) {
        count(-1);
        throw e;
      }
    };
  }

  private synchronized void count(int change) {
    unfinished += change;
    if (unfinished == 0) {
      notifyAll();
    }
  }
}
