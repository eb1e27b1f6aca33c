package io.gridcade.core.loop;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings the outcome of work elsewhere back to the loop, unless it was cancelled. */
final class Job<T> implements Task {
  private final Consumer<T> onAnswer;
  private final Consumer<Throwable> onFailure;
  private final Executor loop;
  private @Nullable FutureTask<Boolean> running;
  private boolean cancelled;

  Job(Consumer<T> onAnswer, Consumer<Throwable> onFailure, Executor loop) {
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
    this.loop = loop;
  }

  Task run(Supplier<T> work, Executor pool) {
    running =
        new FutureTask<>(
            () ->
                Failures.attempt(
                    () -> deliver(onAnswer, work.get()), failure -> deliver(onFailure, failure)),
            true);
    try {
      pool.execute(running);
    } catch (RejectedExecutionException e) {
      deliver(onFailure, Workers.busy(e));
    }
    return this;
  }

  /** Leaves the future itself alone when cancelled: it may be writing for the user. */
  @SuppressWarnings("FutureReturnValueIgnored") // Delivering cannot fail.
  Task await(CompletableFuture<T> future) {
    future.whenComplete(
        (answer, failure) -> {
          if (failure == null) {
            deliver(onAnswer, answer);
          } else {
            deliver(
                onFailure,
                failure instanceof CompletionException
                    ? requireNonNull(failure.getCause())
                    : failure);
          }
        });
    return this;
  }

  @Override
  public void cancel() {
    cancelled = true;
    if (running != null) {
      running.cancel(true);
    }
  }

  private <V> void deliver(Consumer<V> receiver, V outcome) {
    loop.execute(
        () -> {
          if (!cancelled) {
            receiver.accept(outcome);
          }
        });
  }
}
