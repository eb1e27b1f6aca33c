package io.gridcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.store.files.TextFiles;
import io.gridcade.testing.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The archive and the package, away from the checkout. */
class InstallIT {
  @TempDir Path home;

  private static String built(String suffix) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("target").toAbsolutePath())) {
      return files
          .map(Path::toString)
          .filter(name -> name.endsWith(suffix))
          .findFirst()
          .orElseThrow();
    }
  }

  private static Stream<String> javaHomes() {
    File[] others =
        new File("/usr/lib/jvm")
            .listFiles(folder -> folder.getName().matches("(temurin|java)-2\\d-.*"));
    return Stream.concat(
        Stream.of(System.getProperty("java.home")),
        Stream.of(others == null ? new File[0] : others).map(File::toString));
  }

  @ParameterizedTest
  @MethodSource("javaHomes")
  void theArchiveRunsThroughALinkFromAReadOnlyPathWithASpace(String java) throws IOException {
    Programs.run(
        home,
        "sh",
        "-c",
        "mkdir 'my games' && tar xzf \"$0\" -C 'my games' && ln -s 'my games'/*/bin/gridcade link"
            + " && chmod -R a-w 'my games'",
        built(".tar.gz"));
    ProcessBuilder play =
        Programs.in(
            home,
            "sh",
            "-c",
            "./link pegs --plain && ./link scores && ./link evolve --engine tiles --generations"
                + " 9999 xq4_153");
    play.environment().put("JAVA_HOME", java);
    Programs.Result result = Programs.run(play, "le\n");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("Pegs 13", "pegs: rows=5", "population=5");
    Programs.await(
        () -> Programs.run(home, "sh", "-c", "ls cache/gridcade/*").out(),
        listing -> listing.contains("made-for") && !listing.contains("work"));
    assertThat(
            Programs.run(
                    home,
                    "sh",
                    "-c",
                    "chmod -R u+w 'my games'; cd 'my games'/*; ls bin config licences")
                .out())
        .contains("gridcade.cmd", "gridcade.properties", "NOTICE.txt", "LGPL-3.txt");
  }

  @Test
  void thePackageHasALauncherAManPageAndCompletion() throws IOException {
    Programs.run(home, Programs.require("dpkg-deb"), "-x", built(".deb"), ".");
    assertThat(Programs.run(home, "usr/bin/gridcade", "--prepare").status()).isZero();
    assertThat(Programs.run(home, "usr/bin/gridcade", "hint", "tictactoe", "xx0-0----").out())
        .isEqualTo("6\n");
    assertThat(TextFiles.read(home.resolve("usr/share/man/man1/gridcade.1.gz")))
        .contains(".TH \"GRIDCADE\"", "Run Life patterns without a screen.");
    assertThat(TextFiles.read(home.resolve("usr/share/man/man1/gridcade-evolve.1.gz")))
        .contains("\\-\\-generations");
    String complete =
        ". usr/share/bash-completion/completions/gridcade; COMP_WORDS=(gridcade snake --ed);"
            + " COMP_LINE=${COMP_WORDS[*]}; COMP_CWORD=2; _complete_gridcade; echo ${COMPREPLY[*]}";
    assertThat(Programs.run(home, "bash", "-c", complete).out()).isEqualTo("--edges\n");
  }

  @Test
  void theLauncherSaysWhenJavaIsMissingOrOld() throws IOException {
    ProcessBuilder launch = Programs.in(home, Programs.gridcade());
    launch.environment().put("JAVA_HOME", home.toString());
    assertThat(Programs.run(launch, "").err()).contains("Java is missing");
    Path old =
        Files.writeString(
            Files.createDirectory(home.resolve("bin")).resolve("java"),
            "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2");
    assertThat(old.toFile().setExecutable(true)).isTrue();
    assertThat(Programs.run(launch, "").err())
        .contains("is Java 8; Gridcade needs 17 or later")
        .hasLineCount(1);
  }
}
