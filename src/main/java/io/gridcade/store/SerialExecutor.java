package io.gridcade.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Workers;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** Does a store's work on one thread, in the order it was asked for, so that reads see writes. */
final class SerialExecutor {
  private final ExecutorService thread = Workers.pool("store", 1);

  void later(Runnable work) {
    try {
      thread.execute(
          () -> {
            try {
              work.run();
            } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
              Failures.report("Storing", e);
            }
          });
    } catch (RejectedExecutionException e) {
      // The store has closed, after saving all that was there to save.
    }
  }

  <T> T now(Supplier<T> work) {
    try {
      return requireNonNull(thread.submit(work::get).get());
    } catch (InterruptedException | RejectedExecutionException e) {
      throw new CancellationException(e.toString());
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  /** Finishes what has been asked for. */
  void close() {
    thread.shutdown();
    Uninterruptibles.awaitTerminationUninterruptibly(thread);
  }
}
