package io.gridcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.gridcade.cli.commands.Commands;
import io.gridcade.cli.commands.PlayCommand;
import io.gridcade.cli.wiring.PlayFlags;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.testing.Games;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "snek | unexpected 'snek'; did you mean 'snake'?",
        "snake --egdes wrap | unknown option '--egdes'",
        "snake --size big | --size: 'big' is no size",
        "snake --size 2x2 | outside 4x4 to 250x120",
        "snake --tick 0 | not a number from 1 to",
        "snake --edges | Missing required parameter",
        "serve --ssh-port 0 --http-port 0 --http-name box:8080 | takes a host's name alone",
        "serve --ssh-port 0 --http-port 0 --http-name http://box | takes a host's name alone",
        "life --seed 1.5 | not a whole number",
        "snake --edges a\033b | 'a?b' is not one of wrap, walls"
      })
  void wrongUsageIsOneLineAndStatusTwo(String line, String cause) {
    Run run = Run.of(home, line);
    assertThat(run.err()).startsWith("gridcade: ").contains(cause).hasLineCount(1);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void helpListsWhatAGameDeclares() {
    assertThat(Run.of(home, "snake --help").out())
        .contains("--edges=wrap|walls", "--classic", "--ascii");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"snake --classic --size=10X10 --edges WALLS", "life --seed -4 --ascii --tick 5"})
  void theQuickStartAgreesWithPicocli(String line) {
    List<String> words = Splitter.on(' ').splitToList(line);
    PlayFlags quick = QuickStart.parse(Games.CATALOG, words).orElseThrow();
    var parsed =
        Commands.build(ProcessContext.ofThisProcess(), Games.CATALOG)
            .parseArgs(words.toArray(String[]::new));
    assertThat(PlayCommand.given(parsed.subcommand().commandSpec(), PlayFlags.known(quick.game())))
        .isEqualTo(quick.values());
  }
}
