package io.gridcade.core.loop;

import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Slow work on a pool thread, whose outcome goes back to the loop unless it was cancelled. */
final class Job<T> implements Task {
  private final FutureTask<Boolean> future;
  private boolean cancelled;

  Job(Supplier<T> work, Consumer<T> onAnswer, Consumer<Throwable> onFailure, Executor loop) {
    future =
        new FutureTask<>(
            () ->
                Failures.attempt(
                    () -> {
                      T answer = work.get();
                      loop.execute(() -> deliver(onAnswer, answer));
                    },
                    failure -> loop.execute(() -> deliver(onFailure, failure))),
            true);
  }

  void start() {
    future.run();
  }

  @Override
  public void cancel() {
    cancelled = true;
    future.cancel(true);
  }

  private <V> void deliver(Consumer<V> receiver, V outcome) {
    if (!cancelled) {
      receiver.accept(outcome);
    }
  }
}
