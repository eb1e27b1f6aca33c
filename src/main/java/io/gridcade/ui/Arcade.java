package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.match.Allowance;
import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import io.gridcade.match.Match;
import io.gridcade.match.Timeline;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * What all sessions of one program share.
 *
 * @param seeds the source of seeds for new games
 * @param saveEvery the longest that a change waits to be saved
 * @param hall where players meet, if this is a server
 */
public record Arcade(
    Catalog catalog,
    EventLoop loop,
    LongSupplier seeds,
    Clock calendar,
    Duration saveEvery,
    Optional<Hall> hall) {
  /** Returns the date of the daily challenge, which is the same all over the world. */
  String today() {
    return LocalDate.ofInstant(calendar.instant(), ZoneOffset.UTC).toString();
  }

  <S> Match<S> match(GameProvider<S> game, Timeline<S> timeline, int seats) {
    return new Match<>(
        game,
        timeline,
        seats,
        loop,
        hall.isPresent() ? hall.get().rules().allowance() : Allowance.UNLIMITED);
  }
}
