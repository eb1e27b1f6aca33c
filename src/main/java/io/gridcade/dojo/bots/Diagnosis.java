package io.gridcade.dojo.bots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridcade.api.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Recognises the usual mistakes of a bot that has forfeited, and says how to mend them. */
public final class Diagnosis {
  private static final int LONGEST_FIRST_LINE = 200;

  private Diagnosis() {}

  /** Returns a clause to add to the reason, or an empty one. */
  public static String of(Path folder, BotRunner.Run run) {
    if (run.fault().isEmpty()) {
      return run.printed().strip().lines().count() > 1
          ? "; print only the move, and anything else to standard error"
          : "";
    }
    String start = firstLine(folder.resolve("move"));
    if (!start.startsWith("#!")) {
      return start.contains("\0")
          ? ""
          : "; move needs a first line that names its language, such as #!/usr/bin/env python3";
    }
    return run.complained()
            .matches("(?s).*(failed to execute|move: not found|env: .*No such file).*")
        ? "; its first line, "
            + BadInputException.quote(start)
            + ", names a program that is not here"
        : "";
  }

  private static String firstLine(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(LONGEST_FIRST_LINE), ISO_8859_1)
          .lines()
          .findFirst()
          .orElse("");
    } catch (IOException e) {
      // As for a compiled program, there is nothing to say.
      return "\0";
    }
  }
}
