package io.gridcade.arcade.play;

import io.gridcade.core.loop.Async;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The one slow thing that a player is waiting for. Asking for another gives it up. */
final class PendingWork implements Task {
  private final EventLoop loop;
  private final Runnable onChange;
  private Task task = Task.NONE;
  private OptionalLong since = OptionalLong.empty();

  PendingWork(EventLoop loop, Runnable onChange) {
    this.loop = loop;
    this.onChange = onChange;
  }

  /** Starts work, whose answer is acted on and whose failure is told. */
  <T> Outcome start(String what, Async<T> work, BiConsumer<T, Outcome> onAnswer) {
    Outcome outcome = new Outcome();
    Consumer<Throwable> tell = failure -> outcome.say(Failures.report(what, failure));
    cancel();
    since = OptionalLong.of(loop.now());
    task =
        work.start(
            answer -> finish(() -> Failures.attempt(() -> onAnswer.accept(answer, outcome), tell)),
            failure -> finish(() -> tell.accept(failure)));
    onChange.run();
    return outcome;
  }

  Optional<Duration> busyFor() {
    return since.isPresent()
        ? Optional.of(Duration.ofNanos(loop.now() - since.getAsLong()))
        : Optional.empty();
  }

  @Override
  public void cancel() {
    task.cancel();
    task = Task.NONE;
    since = OptionalLong.empty();
  }

  private void finish(Runnable last) {
    cancel();
    last.run();
    onChange.run();
  }
}
