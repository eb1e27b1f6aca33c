package io.gridcade.store;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.replay.Recording;
import io.gridcade.core.replay.RecordingFormat;
import io.gridcade.core.replay.Saves;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.AtomicFiles;
import io.gridcade.store.files.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Saves as files in a folder, one for each slot. */
final class SaveFolder implements Saves {
  private static final String SUFFIX = ".save";
  private static final Duration DRAFT_LIFE = Duration.ofHours(1);

  private final Path folder;
  private final SerialExecutor executor;
  private final StorageWarnings warnings;
  private final Consumer<Recording> onReplaced;
  private final Catalog catalog;
  private final int mostBytes;

  /** For each slot, the game last written there by this process. */
  private final Map<String, String> lineages = new HashMap<>();

  SaveFolder(
      Path folder,
      SerialExecutor executor,
      StorageWarnings warnings,
      Consumer<Recording> onReplaced,
      Catalog catalog,
      int mostBytes) {
    this.folder = folder;
    this.executor = executor;
    this.warnings = warnings;
    this.onReplaced = onReplaced;
    this.catalog = catalog;
    this.mostBytes = mostBytes;
  }

  @Override
  public ImmutableSet<String> slots() {
    return executor.now(
        () ->
            files().stream()
                .map(File::getName)
                .filter(name -> name.endsWith(SUFFIX))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                .collect(toImmutableSet()));
  }

  private List<File> files() {
    File[] files = folder.toFile().listFiles();
    return files == null ? List.of() : List.of(files);
  }

  @Override
  public <T> Optional<T> load(String slot, Function<Recording, T> reader) {
    return executor.now(
        () -> {
          try {
            return open(slot, reader);
          } catch (Untouchable e) {
            return Optional.empty();
          } catch (IOException e) {
            warnings.cannotWrite(folder, TextFiles.reason(e));
            return Optional.empty();
          }
        });
  }

  /** Says that a slot must be neither read nor written. */
  private static final class Untouchable extends Exception {
    private static final long serialVersionUID = 1L;
  }

  private <T> Optional<T> open(String slot, Function<Recording, T> reader)
      throws IOException, Untouchable {
    Path file = file(slot);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    // A file that cannot be read is not known to be damaged, so that failure is passed on.
    byte[] bytes = Files.readAllBytes(file);
    try {
      String text = TextFiles.read(new ByteArrayInputStream(bytes));
      Recording recording = RecordingFormat.isNewer(text) ? null : RecordingFormat.read(text);
      if (recording == null
          || catalog
              .find(recording.header().game())
              .filter(game -> game.revision() < recording.header().revision())
              .isPresent()) {
        warnings.tell(
            file
                + " is from a newer Gridcade. It is left as it is, and this game will not be"
                + " saved.");
        throw new Untouchable();
      }
      return Optional.of(reader.apply(recording));
    } catch (RuntimeException e) {
      warnings.setAside(file, Failures.report("reading it", e));
      return Optional.empty();
    }
  }

  @Override
  public void save(String slot, Supplier<Recording> recording, Runnable whenDone) {
    executor.later(
        () -> {
          try {
            write(slot, recording.get());
          } catch (Untouchable e) {
            // The player has been told.
          } catch (IOException e) {
            warnings.cannotWrite(folder, TextFiles.reason(e));
          } finally {
            whenDone.run();
          }
        });
  }

  private void write(String slot, Recording recording) throws IOException, Untouchable {
    String lineage = recording.header().lineage();
    String text = RecordingFormat.write(recording);
    if (text.length() > mostBytes) {
      warnings.tell("This game is too large to save here.");
      return;
    }
    Optional<Recording> replaced = Optional.empty();
    if (!lineage.equals(lineages.get(slot))) {
      replaced =
          open(slot, Function.identity()).filter(old -> !old.header().lineage().equals(lineage));
      Files.createDirectories(folder);
      removeOldDrafts();
    }
    AtomicFiles.write(file(slot), text);
    lineages.put(slot, lineage);
    replaced.ifPresent(onReplaced);
  }

  /** A process that is killed in the middle of a save leaves its draft behind. */
  private void removeOldDrafts() throws IOException {
    for (File file : files()) {
      if (file.getName().endsWith(".part")
          && Files.getLastModifiedTime(file.toPath(), LinkOption.NOFOLLOW_LINKS).toMillis()
              < System.currentTimeMillis() - DRAFT_LIFE.toMillis()) {
        Files.deleteIfExists(file.toPath());
      }
    }
  }

  @Override
  public void discard(String slot, String lineage) {
    executor.later(
        () -> {
          try {
            if (open(slot, saved -> saved.header().lineage()).filter(lineage::equals).isPresent()) {
              Files.deleteIfExists(file(slot));
            }
          } catch (Untouchable e) {
            // The player has been told.
          } catch (IOException e) {
            warnings.cannotWrite(folder, TextFiles.reason(e));
          }
        });
  }

  private Path file(String slot) {
    return folder.resolve(slot + SUFFIX);
  }
}
