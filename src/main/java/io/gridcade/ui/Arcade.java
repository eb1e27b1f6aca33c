package io.gridcade.ui;

import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.function.LongSupplier;

/**
 * What all sessions of one program share.
 *
 * @param seeds the source of seeds for new games
 * @param saveEvery the longest that a change waits to be saved
 */
public record Arcade(
    Catalog catalog, EventLoop loop, LongSupplier seeds, Clock calendar, Duration saveEvery) {
  /** Returns the date of the daily challenge, which is the same all over the world. */
  String today() {
    return LocalDate.ofInstant(calendar.instant(), ZoneOffset.UTC).toString();
  }
}
