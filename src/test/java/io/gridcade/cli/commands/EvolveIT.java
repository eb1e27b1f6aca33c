package io.gridcade.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.testing.Programs;
import io.gridcade.testing.Tmux;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvolveIT {
  @TempDir Path home;

  @Test
  void showsProgressOnATerminalAndStopsAtCtrlC() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.enter(
              "echo 'b2o$2o$bo!' > r; gridcade evolve --engine tiles --generations 1e15 --out"
                  + " out.rle r")
          .await("of 1000000000000000")
          .press("C-c");
      tmux.enter("echo status $?").await("status 130");
      assertThat(home.resolve("out.rle")).doesNotExist();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--limit-modules java.desktop,java.naming,java.sql,jdk.unsupported"})
  void saysNothingAboutVectorsWithOrWithoutThem(String options) {
    ProcessBuilder evolve =
        Programs.in(
            home,
            Programs.gridcade(),
            "evolve",
            "--engine",
            "tiles",
            "--generations",
            "100000",
            "-");
    evolve.environment().put("GRIDCADE_JAVA_OPTIONS", options);
    Programs.Result result = Programs.run(evolve, "bo$3bo$2o2b3o!");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("population=633");
  }

  @Test
  void aCensusShowsProgressAndPrintsWhatItHasAtCtrlC() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.enter("gridcade census --soups 1e9 > table")
          .await("of 1,000,000,000 soups")
          .press("C-c");
      tmux.enter("echo status $?").await("status 130");
      assertThat(home.resolve("table"))
          .content()
          .contains("soups of gridcade_", "block xs4_33", "To open a soup");
    }
  }
}
