package io.gridcade.dojo.bots;

import com.google.common.base.Stopwatch;
import io.gridcade.api.Bot;
import io.gridcade.core.match.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** One of a game's own bots as a contestant. */
public record HouseBot<S>(Bot<S> bot, Duration thinking) implements Contestant<S> {
  @Override
  public Reply ask(S state, int seat) {
    Stopwatch time = Stopwatch.createStarted();
    Optional<String> answer = bot.choose(state, seat, Deadline.after(thinking));
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return new Reply(
        answer.orElse(""), "", time.elapsed().toMillis(), answer.isEmpty() ? "it has no move" : "");
  }
}
