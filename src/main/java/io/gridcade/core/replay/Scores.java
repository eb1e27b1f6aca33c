package io.gridcade.core.replay;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.BadInputException;
import java.time.LocalDate;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** The tables of scores, and the replays behind them. Reading may wait, so do it off the loop. */
public interface Scores {
  /** Keeps nothing. */
  Scores NONE =
      new Scores() {
        @Override
        public void record(Supplier<Recording> game) {}

        @Override
        public ImmutableList<Table> tables() {
          return ImmutableList.of();
        }

        @Override
        public ImmutableList<Entry> top(String game, String variant, int count) {
          return ImmutableList.of();
        }

        @Override
        public Recording replay(Entry entry) {
          throw new BadInputException("no replays are kept here");
        }
      };

  /**
   * The scores of one game with one set of options.
   *
   * @param best the best ranked score, if there is one
   */
  record Table(String game, String variant, OptionalLong best) {}

  /**
   * A line of a table.
   *
   * @param rank counted from 1, or 0 for a game that had help
   * @param replay the name of its file; empty once that has been pruned
   */
  record Entry(
      int rank,
      String player,
      long score,
      LocalDate date,
      RecordingHeader.Outcome outcome,
      String replay) {}

  /** Keeps a game's replay and score, later and on another thread. */
  void record(Supplier<Recording> game);

  /** Returns every table, the most recently played first. */
  ImmutableList<Table> tables();

  /** Returns up to so many of a table's best ranked games, and then as many of those with help. */
  ImmutableList<Entry> top(String game, String variant, int count);

  /**
   * Returns an entry's replay.
   *
   * @throws BadInputException if it is gone or damaged
   */
  Recording replay(Entry entry);
}
