package io.gridcade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/** A command line run in this process, and what it printed. */
record Run(int status, String out, String err) {
  static Run of(Path home, String line) {
    return of(home, line, "");
  }

  /** Runs a line in which {@code ~} stands for a folder that holds all the program's files. */
  static Run of(Path home, String line, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Host host =
        new Host(
            Map.of("HOME", home.toString(), "USER", "tester"),
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    int status =
        Main.run(
            host,
            Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(line)
                .map(word -> word.replace("~", home.toString()))
                .toList());
    return new Run(
        status,
        out.toString(UTF_8).replace(home.toString(), "~"),
        err.toString(UTF_8).replace(home.toString(), "~"));
  }
}
