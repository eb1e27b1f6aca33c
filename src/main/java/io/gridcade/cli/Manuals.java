package io.gridcade.cli;

import io.gridcade.cli.commands.Commands;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Steps of the build, which make the man pages and the shell completion from picocli's model. */
final class Manuals {
  private Manuals() {}

  /** Takes the build's folder, after {@code write}, or {@code pack} once Asciidoctor has run. */
  public static void main(String[] arguments) throws IOException {
    Path build = Path.of(arguments[1]);
    if (arguments[0].equals("write")) {
      write(build);
    } else {
      pack(build);
    }
  }

  private static void write(Path build) throws IOException {
    CommandLine root = Commands.build(ProcessContext.ofThisProcess(), Catalog.load());
    ManPageGenerator.generateManPage(
        build.resolve("man-source").toFile(), null, new boolean[0], true, root.getCommandSpec());
    AtomicFiles.write(
        Files.createDirectories(build.resolve("share/bash-completion/completions"))
            .resolve("gridcade"),
        AutoComplete.bash("gridcade", root));
  }

  private static void pack(Path build) throws IOException {
    Path folder = Files.createDirectories(build.resolve("share/man/man1"));
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(build.resolve("man"), "*.1")) {
      for (Path page : pages) {
        AtomicFiles.write(folder.resolve(page.getFileName() + ".gz"), Files.readString(page));
      }
    }
  }
}
