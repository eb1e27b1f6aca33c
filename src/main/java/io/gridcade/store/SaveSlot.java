package io.gridcade.store;

import com.google.common.base.Strings;
import io.gridcade.api.BadInputException;
import io.gridcade.core.replay.Recording;
import io.gridcade.core.replay.RecordingFormat;
import io.gridcade.core.replay.RecordingHeader;
import io.gridcade.core.replay.SaveSummary;
import io.gridcade.core.replay.Saves;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.AtomicFiles;
import io.gridcade.store.files.BriefLock;
import io.gridcade.store.files.Folders;
import io.gridcade.store.files.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one slot: {@code NAME.save}, and {@code replaced/NAME/N.save} with the newest last.
 */
final class SaveSlot {
  static final String SUFFIX = ".save";

  private static final int SUMMARY_BYTES = 4096;

  private final Path folder;
  private final Path own;
  private final Path shelf;
  private final Catalog catalog;
  private final StorageWarnings warnings;

  /** A file, and what it held when it was looked at. */
  record Entry(Path file, SaveSummary summary) {}

  /** Says that a file must be neither read nor written. The player has been told. */
  static final class FromNewerRelease extends Exception {
    private static final long serialVersionUID = 1L;
  }

  SaveSlot(Path folder, String name, Catalog catalog, StorageWarnings warnings) {
    this.folder = folder;
    this.own = folder.resolve(name + SUFFIX);
    this.shelf = folder.resolve("replaced").resolve(name);
    this.catalog = catalog;
    this.warnings = warnings;
  }

  Optional<Entry> current() throws IOException, FromNewerRelease {
    return look(own);
  }

  /** Returns the replaced games, the newest first. */
  List<Entry> replaced() throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (long number : numbers()) {
      try {
        look(numbered(number)).ifPresent(entries::add);
      } catch (FromNewerRelease e) { // It is not listed, and so never removed.
      }
    }
    return entries;
  }

  /**
   * Reads a save. Only its own text can show it to be damaged, never a game that fails to take it.
   */
  Optional<Recording> read(Path file) throws IOException {
    byte[] bytes;
    try {
      bytes = Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
    try {
      Recording recording = RecordingFormat.read(TextFiles.read(new ByteArrayInputStream(bytes)));
      recording.saved();
      return Optional.of(recording);
    } catch (BadInputException e) {
      warnings.setAside(file, Strings.nullToEmpty(e.getMessage()));
      return Optional.empty();
    }
  }

  /**
   * Makes a save the slot's own, and returns the game that it pushed out, if any.
   *
   * @param base the version that it follows from, of which no copy is needed any more
   */
  Optional<Entry> write(byte[] save, String version, String base)
      throws IOException, FromNewerRelease {
    Folders.createPrivate(folder);
    try (AtomicFiles.Draft draft = new AtomicFiles.Draft(own, save);
        BriefLock lock = new BriefLock(folder)) {
      lock.take();
      Optional<Entry> occupant = current();
      if (holds(occupant, base)) {
        draft.commit();
        return Optional.empty();
      }
      Optional<Entry> pushedOut = Optional.empty();
      if (occupant.isPresent()
          && !holds(occupant, version)
          && !occupant.get().summary.isUnplayed()) {
        pushedOut = Optional.of(new Entry(shelve(), occupant.get().summary));
      }
      draft.commit();
      prune(base);
      return pushedOut;
    }
  }

  /** Removes one version of a game, wherever it is. */
  void remove(String version) throws IOException, FromNewerRelease {
    try (BriefLock lock = new BriefLock(folder)) {
      lock.take();
      if (holds(current(), version)) {
        Files.delete(own);
      } else {
        prune(version);
      }
    }
  }

  private static boolean holds(Optional<Entry> entry, String version) {
    return entry.isPresent() && entry.get().summary.version().equals(version);
  }

  private Path shelve() throws IOException {
    List<Long> numbers = numbers();
    Folders.createPrivate(shelf);
    Path moved = Files.move(own, numbered(numbers.isEmpty() ? 1 : numbers.get(0) + 1));
    AtomicFiles.sync(shelf);
    return moved;
  }

  private void prune(String needless) throws IOException {
    int kept = 0;
    for (Entry entry : replaced()) {
      if (entry.summary.version().equals(needless) || ++kept > Saves.MOST_REPLACED) {
        Files.deleteIfExists(entry.file);
      }
    }
  }

  private Optional<Entry> look(Path file) throws IOException, FromNewerRelease {
    Optional<SaveSummary> summary;
    try {
      summary = summarise(file);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
    if (summary.isPresent()) {
      RecordingHeader header = summary.get().header();
      refuseIf(
          catalog
              .find(header.game())
              .filter(game -> game.revision() < header.revision())
              .isPresent(),
          file);
    }
    return summary.map(found -> new Entry(file, found));
  }

  private Optional<SaveSummary> summarise(Path file) throws IOException, FromNewerRelease {
    String beginning = TextFiles.head(file, SUMMARY_BYTES);
    refuseIf(RecordingFormat.isNewer(beginning), file);
    try {
      return Optional.of(RecordingFormat.summarise(beginning));
    } catch (BadInputException e) {
      // Its options may just be long.
      return read(file).map(Recording::summary);
    }
  }

  private void refuseIf(boolean isNewer, Path file) throws FromNewerRelease {
    if (isNewer) {
      warnings.tell(
          file
              + " is from a newer Gridcade. It is left as it is, and this game will not be saved.");
      throw new FromNewerRelease();
    }
  }

  private List<Long> numbers() {
    return Stream.of(Objects.requireNonNullElse(shelf.toFile().list(), new String[0]))
        .filter(name -> name.matches("[1-9]\\d{0,15}\\.save"))
        .map(name -> Long.valueOf(name.substring(0, name.indexOf('.'))))
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private Path numbered(long number) {
    return shelf.resolve(number + SUFFIX);
  }
}
