package io.gridcade.store.files;

import static java.util.Objects.requireNonNull;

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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The files of the machine that the player sits at. */
public final class LocalFiles implements FileAccess {
  private final String home;
  private final Executor writer = Workers.pool("writing", 1);
  private final List<CompletableFuture<String>> writes = new ArrayList<>();

  /** Takes what {@code ~/} stands for. */
  public LocalFiles(String home) {
    this.home = home;
  }

  public String home() {
    return home;
  }

  @Override
  public String read(String name) {
    try {
      return TextFiles.read(path(name));
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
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
