package io.gridcade.store.files;

import io.gridcade.api.BadInputException;
import io.gridcade.arcade.settings.FileAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * The files of the machine that the player sits at.
 *
 * @param home what {@code ~/} stands for
 */
public record LocalFiles(String home) implements FileAccess {
  @Override
  public String read(String name) {
    try {
      return TextFiles.read(path(name));
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void write(String name, Supplier<String> text, boolean replace) {
    if (!replace && Files.exists(path(name))) {
      throw new BadInputException(name + " exists; use :save! to replace it");
    }
    try {
      AtomicFiles.write(path(name), text.get());
    } catch (IOException e) {
      throw new BadInputException(name + ": " + TextFiles.reason(e), e);
    }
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
