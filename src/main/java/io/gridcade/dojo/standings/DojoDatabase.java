package io.gridcade.dojo.standings;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.api.BadInputException;
import io.gridcade.store.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** A dojo's teams, uploads, games and clock, in SQLite. Any thread may use it. */
public final class DojoDatabase implements AutoCloseable {
  private static final ImmutableList<String> MIGRATIONS =
      ImmutableList.of(
          """
          CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
          CREATE TABLE teams (name TEXT PRIMARY KEY COLLATE NOCASE, key TEXT NOT NULL,
            folder TEXT NOT NULL, removed INTEGER NOT NULL);
          CREATE TABLE games (id INTEGER PRIMARY KEY, round INTEGER NOT NULL, first TEXT NOT NULL,
            second TEXT NOT NULL, winner INTEGER NOT NULL, forfeit INTEGER NOT NULL,
            reason TEXT NOT NULL, UNIQUE (round, first, second));
          CREATE TABLE turns (game INTEGER NOT NULL, seat INTEGER NOT NULL, given TEXT NOT NULL,
            printed TEXT NOT NULL, complained TEXT NOT NULL, millis INTEGER NOT NULL,
            board TEXT NOT NULL);
          CREATE INDEX by_game ON turns (game)\
          """);

  private final Database database;

  /**
   * A team.
   *
   * @param folder the name of its latest upload
   */
  public record Team(String name, String key, String folder, boolean removed) {}

  /** A game that has been counted, without its turns. */
  public record Played(long id, int round, GameReport report) {}

  private interface Access<T> {
    T run() throws SQLException, IOException;
  }

  public DojoDatabase(Path file) {
    this.database = new Database(file, MIGRATIONS);
  }

  /** Returns a named fact, having first stored one if there was none. */
  public String fact(String name, String first) {
    return use(
        () -> {
          database.update("INSERT OR IGNORE INTO facts VALUES (?, ?)", name, first);
          return database
              .query("SELECT value FROM facts WHERE name = ?", row -> row.getString(1), name)
              .get(0);
        });
  }

  /** Sets facts, and counts a round's games, all at once or not at all. */
  public void update(Map<String, String> facts, int round, List<GameReport> games) {
    change(
        () -> {
          for (Map.Entry<String, String> fact : facts.entrySet()) {
            database.update("REPLACE INTO facts VALUES (?, ?)", fact.getKey(), fact.getValue());
          }
          for (GameReport game : games) {
            long id =
                database
                    .query(
                        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id",
                        row -> row.getLong(1),
                        round,
                        game.teams().get(0),
                        game.teams().get(1),
                        game.winner(),
                        game.isForfeit(),
                        game.reason())
                    .get(0);
            for (GameReport.Turn turn : game.turns()) {
              database.update(
                  "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?)",
                  id,
                  turn.seat(),
                  turn.given(),
                  turn.printed(),
                  turn.complained(),
                  turn.millis(),
                  turn.board());
            }
          }
        });
  }

  public void put(Team team) {
    change(
        () ->
            database.update(
                "REPLACE INTO teams VALUES (?, ?, ?, ?)",
                team.name,
                team.key,
                team.folder,
                team.removed));
  }

  public ImmutableList<Team> teams() {
    return use(
        () ->
            database.query(
                "SELECT * FROM teams ORDER BY name",
                row ->
                    new Team(
                        row.getString(1), row.getString(2), row.getString(3), row.getBoolean(4))));
  }

  public ImmutableList<Played> games() {
    return use(
        () ->
            database.query(
                "SELECT * FROM games ORDER BY id",
                row ->
                    new Played(
                        row.getLong(1),
                        row.getInt(2),
                        new GameReport(
                            ImmutableList.of(row.getString(3), row.getString(4)),
                            row.getInt(5),
                            row.getBoolean(6),
                            row.getString(7),
                            ImmutableList.of()))));
  }

  public ImmutableList<GameReport.Turn> turns(long game) {
    return use(
        () ->
            database.query(
                "SELECT * FROM turns WHERE game = ? ORDER BY rowid",
                row ->
                    new GameReport.Turn(
                        row.getInt(2),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getLong(6),
                        row.getString(7)),
                game));
  }

  private void change(Database.Work work) {
    use(
        () -> {
          database.transaction(work);
          return true;
        });
  }

  @CanIgnoreReturnValue
  private synchronized <T> T use(Access<T> access) {
    try {
      return access.run();
    } catch (SQLException | IOException e) {
      throw new BadInputException(database.file() + " cannot be used: " + e.getMessage(), e);
    }
  }

  @Override
  public synchronized void close() {
    database.close();
  }
}
