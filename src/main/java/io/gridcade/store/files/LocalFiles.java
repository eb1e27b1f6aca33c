package io.gridcade.store.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.gridcade.api.BadInputException;
import io.gridcade.arcade.settings.FileAccess;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The files of the machine that the player sits at. */
public final class LocalFiles implements FileAccess {
  private final String home;
  private final List<Path> ruleFolders;
  private final Executor writer = Workers.pool("writing", 1);
  private final List<CompletableFuture<String>> writes = new ArrayList<>();

  /** Takes what {@code ~/} stands for, and the folders in which rules are always sought. */
  public LocalFiles(String home, List<Path> ruleFolders) {
    this.home = home;
    this.ruleFolders = ruleFolders;
  }

  public String home() {
    return home;
  }

  @Override
  public String read(String name) {
    try {
      return text(name);
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  /** Does what {@link #read} does, without the name in a complaint. */
  public String text(String name) {
    Path path = path(name);
    return PatternArchive.holding(path)
        .map(zip -> PatternArchive.read(zip, path))
        .orElseGet(() -> TextFiles.read(path));
  }

  @Override
  public Optional<String> find(String name, List<String> folders) {
    return allFolders(folders)
        .map(folder -> folder.resolve(path(name)))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(file -> read(file.toString()));
  }

  @Override
  public String whereSought(List<String> folders) {
    return "it was sought in " + allFolders(folders).map(Path::toString).collect(joining(", "));
  }

  private Stream<Path> allFolders(List<String> first) {
    return Stream.concat(first.stream().map(this::path), ruleFolders.stream()).distinct();
  }

  @Override
  public synchronized CompletableFuture<String> write(
      String name, Supplier<String> text, boolean replace) {
    CompletableFuture<String> write =
        CompletableFuture.supplyAsync(
            () -> {
              writeNow(name, text, replace);
              return name;
            },
            writer);
    writes.removeIf(CompletableFuture::isDone);
    writes.add(write);
    return write;
  }

  /** Does what {@link #write} does, on this thread. */
  public void writeNow(String name, Supplier<String> text, boolean replace) {
    if (!replace && Files.exists(path(name))) {
      throw new BadInputException(name + " exists; use :save! to replace it");
    }
    try {
      AtomicFiles.write(path(name), text.get());
    } catch (IOException e) {
      throw new BadInputException(name + ": " + TextFiles.reason(e), e);
    }
  }

  public synchronized boolean isWriting() {
    return !writes.isEmpty() && !writes.get(writes.size() - 1).isDone();
  }

  /** Waits for all writing, and returns why the latest files were not written, if they were not. */
  public synchronized List<String> finish() {
    List<String> failures = new ArrayList<>();
    for (CompletableFuture<String> write : writes) {
      try {
        write.join();
      } catch (CompletionException e) {
        failures.add(Failures.report("Saving", requireNonNull(e.getCause())));
      }
    }
    return failures;
  }

  /** Returns the path that a player means by a name. */
  public Path path(String name) {
    try {
      return name.startsWith("~/") ? Path.of(home, name.substring(2)) : Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInputException("that cannot be the name of a file here", e);
    }
  }
}
