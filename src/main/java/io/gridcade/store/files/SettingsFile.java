package io.gridcade.store.files;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.gridcade.api.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A player's own settings file, which the menus change a line at a time. */
public record SettingsFile(Path file) {
  /** Returns the file's text, which is empty if there is no file. */
  public String read() {
    try {
      return Files.exists(file) ? TextFiles.read(file) : "";
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  /** Sets one key, and leaves every other line as it is. */
  public void set(String key, String value) throws IOException {
    List<String> lines = new ArrayList<>(read().lines().toList());
    if (lines.isEmpty()) {
      lines.add("version = 1");
    }
    Predicate<String> setsKey =
        line ->
            Ascii.equalsIgnoreCase(
                CharMatcher.whitespace()
                    .removeFrom(
                        line.substring(0, Math.max(0, CharMatcher.anyOf("=:").indexIn(line)))),
                key);
    if (lines.stream().noneMatch(setsKey)) {
      lines.add(key + " =");
    }
    lines.replaceAll(line -> setsKey.test(line) ? key + " = " + value : line);
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    TextFiles.write(file, String.join("\n", lines) + "\n");
  }
}
