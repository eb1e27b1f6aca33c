package io.gridcade.server.admin;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.store.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;

/** The file {@code bans.db}, which the host's commands write and the server reads. */
public final class BanDatabase implements AutoCloseable {
  private static final ImmutableList<String> MIGRATIONS =
      ImmutableList.of(
          "CREATE TABLE bans (kind TEXT NOT NULL, value TEXT NOT NULL, label TEXT NOT NULL, PRIMARY"
              + " KEY (kind, value))");

  private final Database database;

  public BanDatabase(Path folder) {
    this.database = new Database(folder.resolve("bans.db"), MIGRATIONS);
  }

  public synchronized ImmutableList<Ban> all() {
    return query("SELECT * FROM bans ORDER BY rowid");
  }

  public synchronized void add(Ban ban) {
    query(
        "INSERT OR REPLACE INTO bans VALUES (?, ?, ?) RETURNING *",
        ban.kind().name(),
        ban.value(),
        ban.label());
  }

  /** Lifts the bans that have a value or a label, and returns them. */
  public synchronized ImmutableList<Ban> remove(String value, String label) {
    return query("DELETE FROM bans WHERE value = ? OR label = ? RETURNING *", value, label);
  }

  @CanIgnoreReturnValue
  private ImmutableList<Ban> query(String sql, Object... values) {
    try {
      return database.query(
          sql,
          row -> new Ban(Ban.Kind.valueOf(row.getString(1)), row.getString(2), row.getString(3)),
          values);
    } catch (SQLException | IOException e) {
      throw database.unusable(e);
    }
  }

  @Override
  public synchronized void close() {
    database.close();
  }
}
