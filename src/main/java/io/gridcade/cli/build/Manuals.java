package io.gridcade.cli.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.gridcade.cli.commands.Commands;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/**
 * Steps of the build, which make the man pages, the shells' completion, and the documents that
 * Debian asks for.
 */
final class Manuals {
  private Manuals() {}

  /**
   * Takes {@code write}, the build's folder and the version; or, once Asciidoctor has run, {@code
   * pack} and that folder.
   */
  public static void main(String[] arguments) throws IOException {
    Path build = Path.of(arguments[1]);
    if (arguments[0].equals("write")) {
      write(build);
      writeForDebian(build.resolve("deb-docs"), arguments[2]);
    } else {
      pack(build);
    }
  }

  private static void write(Path build) throws IOException {
    CommandLine root = Commands.build(ProcessContext.ofThisProcess(), Catalog.load());
    ManPageGenerator.generateManPage(
        build.resolve("man-source").toFile(), null, new boolean[0], true, root.getCommandSpec());
    write(
        build.resolve("share/bash-completion/completions/gridcade"),
        AutoComplete.bash("gridcade", root).replaceFirst("^#!.*\n", ""));
    write(
        build.resolve("share/zsh/vendor-completions/_gridcade"),
        Completions.zsh(root.getCommandSpec()));
    write(
        build.resolve("share/fish/vendor_completions.d/gridcade.fish"),
        Completions.fish(root.getCommandSpec()));
  }

  private static void writeForDebian(Path folder, String version) throws IOException {
    write(
        folder.resolve("copyright"),
        Files.readString(Path.of("LICENSE"))
            + "\n"
            + Files.readString(Path.of("src/assembly/licences/NOTICE.txt"))
                .replace("in this folder", "in /usr/share/gridcade/licences")
            + "\n"
            + "Debian has the texts of the Apache licence, the GPL and the LGPL in\n"
            + "/usr/share/common-licenses/Apache-2.0, GPL-3, LGPL-2.1 and LGPL-3.\n");
    String maintainer =
        Files.readString(Path.of("src/assembly/deb/control"))
            .replaceFirst("(?s).*\nMaintainer: ([^\n]*).*", "$1");
    write(
        folder.resolve("changelog.gz"),
        "gridcade ("
            + version
            + ") stable; urgency=medium\n\n  * Version "
            + version
            + ". The manual's page on installing has the steps of an upgrade.\n\n -- "
            + maintainer
            + "  "
            + DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss Z", Locale.ENGLISH)
                .format(Instant.now().atZone(ZoneOffset.UTC))
            + "\n");
  }

  private static void pack(Path build) throws IOException {
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(build.resolve("man"), "*.1")) {
      for (Path page : pages) {
        write(
            build.resolve("share/man/man1/" + page.getFileName() + ".gz"), Files.readString(page));
      }
    }
  }

  /** Debian wants the best compression, and a header that says so. */
  private static void write(Path file, String text) throws IOException {
    GzipParameters best = new GzipParameters();
    best.setCompressionLevel(Deflater.BEST_COMPRESSION);
    Folders.create(requireNonNull(file.getParent()));
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out =
            file.toString().endsWith(".gz") ? new GzipCompressorOutputStream(plain, best) : plain) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
