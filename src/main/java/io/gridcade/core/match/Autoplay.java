package io.gridcade.core.match;

import com.google.common.collect.Iterables;
import io.gridcade.api.Bot;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Move;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;
import io.gridcade.core.resources.Bundled;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Plays a whole game with bots, with no clock and no screen. */
public final class Autoplay {
  /** A bot that has scored nothing for this many moves is going round in circles. */
  private static final int PATIENCE = 200_000;

  private Autoplay() {}

  /**
   * How a game went.
   *
   * @param seat the first seat that a person would have had, for which the coach played
   * @param moves how often the coach moved from that seat
   */
  public record Result<S>(Timeline<S> timeline, int seat, long moves) {}

  /** Plays a game, with the coach in every person's seat. */
  public static <S> Result<S> play(GameProvider<S> provider, Setup setup, Duration thinking) {
    Game<S> game = provider.game();
    List<Seat<S>> seats = provider.seats(setup);
    List<Bot<S>> bots =
        seats.stream()
            .map(seat -> seat.bot().or(() -> Bundled.coach(provider)).orElseThrow())
            .toList();
    int own = Math.max(0, Iterables.indexOf(seats, seat -> seat.bot().isEmpty()));
    Timeline<S> timeline = Timeline.from(game.start(setup));
    long moves = 0;
    long scoredAt = 0;
    while (!(game.status(timeline.state()) instanceof Status.Over)
        && timeline.tick() - scoredAt < PATIENCE) {
      Status status = game.status(timeline.state());
      Timeline<S> before = timeline;
      for (int seat = 0; seat < bots.size(); seat++) {
        if (status instanceof Status.Waiting waiting && waiting.seat() != seat) {
          continue;
        }
        Optional<String> move =
            bots.get(seat).choose(before.state(), seat, Deadline.after(thinking));
        timeline = move.isPresent() ? timeline.play(game, new Move(seat, move.get())) : timeline;
        moves += seat == own ? 1 : 0;
      }
      timeline = timeline.tick() == before.tick() ? timeline.advance(game) : timeline;
      scoredAt =
          game.score(timeline.state(), own) > game.score(before.state(), own)
              ? timeline.tick()
              : scoredAt;
    }
    return new Result<>(timeline, own, moves);
  }
}
