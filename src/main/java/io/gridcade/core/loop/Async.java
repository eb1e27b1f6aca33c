package io.gridcade.core.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Work elsewhere whose outcome comes back on the loop. It is started, and cancelled, on the loop.
 */
public interface Async<T> {
  /** Starts the work. Cancelling it drops the outcome. */
  Task start(Consumer<T> onAnswer, Consumer<Throwable> onFailure);

  /** Returns work that answers as soon as it is started. */
  static <T> Async<T> of(T answer) {
    return (onAnswer, onFailure) -> {
      onAnswer.accept(answer);
      return Task.NONE;
    };
  }

  /** Returns this work, followed by more that depends on its answer. */
  default <U> Async<U> then(Function<T, Async<U>> next) {
    return (onAnswer, onFailure) -> {
      List<Task> steps = new ArrayList<>(2);
      steps.add(
          start(
              answer ->
                  steps.add(
                      Failures.getOrElse(() -> next.apply(answer), Async::<U>failing)
                          .start(onAnswer, onFailure)),
              onFailure));
      return () -> steps.forEach(Task::cancel);
    };
  }

  /**
   * Returns this work, which lets go of something before its outcome is passed on, or when it is
   * cancelled.
   */
  default Async<T> holding(Task held) {
    AtomicReference<Task> left = new AtomicReference<>(held);
    Runnable release = () -> left.getAndSet(Task.NONE).cancel();
    return (onAnswer, onFailure) -> {
      Task work =
          start(
              answer -> {
                release.run();
                onAnswer.accept(answer);
              },
              failure -> {
                release.run();
                onFailure.accept(failure);
              });
      return () -> {
        work.cancel();
        release.run();
      };
    };
  }

  /** Returns this work with its answer changed, on the loop. */
  default <U> Async<U> map(Function<T, U> change) {
    return then(answer -> of(change.apply(answer)));
  }

  private static <T> Async<T> failing(Throwable failure) {
    return (onAnswer, onFailure) -> {
      onFailure.accept(failure);
      return Task.NONE;
    };
  }
}
