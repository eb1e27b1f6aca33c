package io.gridcade.store;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.BadInputException;
import io.gridcade.core.replay.Recording;
import io.gridcade.core.replay.RecordingFormat;
import io.gridcade.core.replay.RecordingHeader;
import io.gridcade.core.replay.Saves;
import io.gridcade.core.replay.Scores;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.SettingsFile;
import io.gridcade.store.files.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A data folder: saves, replays and scores. Several processes may share one. */
public final class Store implements AutoCloseable {
  private final Path folder;
  private final Catalog catalog;
  private final Quota quota;
  private final ScoreDatabase database;

  // Two threads, so that a wait for the database never holds up a save.
  private final SerialExecutor saving = new SerialExecutor();
  private final SerialExecutor scoring = new SerialExecutor();

  /**
   * How much one player may keep.
   *
   * @param bytes the size of a save or a replay
   * @param replays how many replays of ranked games
   */
  public record Quota(int bytes, int replays) {
    public static final Quota AMPLE = new Quota(TextFiles.MOST_BYTES, Integer.MAX_VALUE);
  }

  /** One player's view of a store. */
  public record Account(Saves saves, Scores scores) {}

  /** Names a folder, which is not touched until there is something to read or write. */
  public Store(Path folder, Catalog catalog, Quota quota) {
    this.folder = folder;
    this.catalog = catalog;
    this.quota = quota;
    this.database = new ScoreDatabase(folder, quota.replays);
  }

  /**
   * Opens an account.
   *
   * @param owner the name of its folder under {@code players}, or empty for the local player
   * @param onTrouble is told, on another thread, what the player should know
   */
  public Account account(String owner, Consumer<String> onTrouble) {
    StorageWarnings warnings = new StorageWarnings(onTrouble);
    Scores scores = new OwnScores(owner, warnings);
    Consumer<Recording> onReplaced =
        old -> {
          if (old.header().score() > 0) {
            scores.record(() -> old);
          }
        };
    return new Account(
        new SaveFolder(
            home(owner).resolve("saves"), saving, warnings, onReplaced, catalog, quota.bytes),
        scores);
  }

  /**
   * Returns a server's name for an owner: the one they have, or the nearest free to the one they
   * wish for; or none, if there is no room for another player. It waits for the database.
   */
  public Optional<String> enrol(
      String owner, String wished, int mostPlayers, Consumer<String> onTrouble) {
    return scoring.now(
        () -> database.enrol(owner, wished, mostPlayers, new StorageWarnings(onTrouble)));
  }

  /** Gives a known owner the nearest free name to another. It waits for the database. */
  public Optional<String> rename(String owner, String wished, Consumer<String> onTrouble) {
    return scoring.now(() -> database.rename(owner, wished, new StorageWarnings(onTrouble)));
  }

  /** Returns whether a name is a known player's. It waits for the database. */
  public boolean isEnrolled(String name, Consumer<String> onTrouble) {
    return scoring.now(() -> database.isEnrolled(name, new StorageWarnings(onTrouble)));
  }

  /** Returns the folder of an account's own files. */
  public Path home(String owner) {
    return owner.isEmpty() ? folder : folder.resolve("players").resolve(owner);
  }

  /** Returns the file of an entry's replay. */
  public Path replayFile(Scores.Entry entry) {
    return database.replay(entry);
  }

  /** Returns what keeps a changed setting in a file, later and on another thread. */
  public BiConsumer<String, String> preferences(SettingsFile settings, Consumer<String> onTrouble) {
    StorageWarnings warnings = new StorageWarnings(onTrouble);
    return (key, value) ->
        saving.later(
            () -> {
              try {
                settings.set(key, value);
              } catch (IOException e) {
                warnings.cannotWrite(settings.file(), TextFiles.reason(e));
              }
            });
  }

  /** Finishes all writing. */
  @Override
  public void close() {
    saving.close();
    scoring.later(database::close);
    scoring.close();
  }

  private final class OwnScores implements Scores {
    private static final int LARGEST_TOY = 1 << 20;

    private final String owner;
    private final StorageWarnings warnings;

    OwnScores(String owner, StorageWarnings warnings) {
      this.owner = owner;
      this.warnings = warnings;
    }

    @Override
    public void record(Supplier<Recording> game) {
      scoring.later(
          () -> {
            Recording recording = game.get();
            long size =
                recording.start().length()
                    + recording.moves().stream()
                        .mapToLong(entry -> entry.move().text().length() + 10L)
                        .sum();
            if (size
                <= (recording.header().outcome() == RecordingHeader.Outcome.UNSCORED
                    ? Math.min(LARGEST_TOY, quota.bytes)
                    : quota.bytes)) {
              database.record(owner, recording, warnings);
            }
          });
    }

    @Override
    public ImmutableList<Table> tables() {
      return scoring.now(() -> database.tables(warnings));
    }

    @Override
    public ImmutableList<Entry> top(String game, String variant, int count) {
      return scoring.now(
          () ->
              ImmutableList.<Entry>builder()
                  .addAll(database.top(game, variant, true, count, warnings))
                  .addAll(database.top(game, variant, false, count, warnings))
                  .build());
    }

    @Override
    public Recording replay(Entry entry) {
      if (entry.replay().isEmpty()) {
        throw new BadInputException("that replay has been pruned");
      }
      return RecordingFormat.read(TextFiles.read(database.replay(entry)));
    }
  }
}
