package io.gridcade.store;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.gridcade.core.replay.RecordingHeader;
import io.gridcade.core.replay.Scores;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The list of score tables. Reading it scans every score, so it is kept, and added to in memory.
 */
final class TableList {
  /** Pruning can take a table's best score, which is noticed after this long. */
  private static final Duration LIFE = Duration.ofMinutes(1);

  private final Database database;
  private final List<Scores.Table> tables = new ArrayList<>();
  private long readAt;

  /** SQLite's count of changes by other processes, or -1 if nothing has been read. */
  private long version = -1;

  TableList(Database database) {
    this.database = database;
  }

  /** Returns the tables, the most recently played first. */
  ImmutableList<Scores.Table> all() throws SQLException, IOException {
    long now = database.query("PRAGMA data_version", row -> row.getLong(1)).get(0);
    if (now != version || System.nanoTime() - readAt > LIFE.toNanos()) {
      forget();
      tables.addAll(
          database.query(
              "SELECT game, variant, max(CASE WHEN ranked THEN score END) FROM scores GROUP BY"
                  + " game, variant ORDER BY max(time) DESC, max(id) DESC",
              row ->
                  new Scores.Table(
                      row.getString(1),
                      row.getString(2),
                      row.getObject(3) == null
                          ? OptionalLong.empty()
                          : OptionalLong.of(row.getLong(3)))));
      version = now;
      readAt = System.nanoTime();
    }
    return ImmutableList.copyOf(tables);
  }

  /** Takes in a score that this process has added. */
  void add(RecordingHeader score) {
    int index =
        Iterables.indexOf(
            tables,
            table -> table.game().equals(score.game()) && table.variant().equals(score.variant()));
    OptionalLong best = index < 0 ? OptionalLong.empty() : tables.remove(index).best();
    tables.add(
        0,
        new Scores.Table(
            score.game(),
            score.variant(),
            score.isRanked()
                ? OptionalLong.of(Math.max(score.score(), best.orElse(Long.MIN_VALUE)))
                : best));
  }

  void forget() {
    tables.clear();
    version = -1;
  }
}
