package io.gridcade.games.battlesnake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridcade.battlesnake.protocol.RequestReader;
import io.gridcade.testing.Games;
import io.gridcade.testing.Viewer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattlesnakeScreenTest {
  @Test
  void showsNamesAndHealthAndEndsWhenThePersonIsOut() {
    Viewer viewer = Viewer.of("battlesnake --against house:random --against greedy --seed 1");
    assertThat(viewer.screen())
        .contains("1  You", "2  house:random", "3  house:greedy", "100 len 3", "Press a direction");
    assertThat(viewer.press("left").pass(250).screen()).contains("Turn 1", " 99 len 3");
    assertThat(viewer.press("right").pass(5000).screen()).contains("Game over. You hit the wall");
    assertThat(viewer.pass(2000).press("v").pass(100).press("home right right tab").screen())
        .contains("For 2 house:random the coach would play");
    assertThat(RequestReader.read(viewer.press("c").clipboard).players().get(0).name())
        .isEqualTo("house:random");
  }

  @Test
  void hazardsShow() {
    assertThat(
            Viewer.of("battlesnake --ruleset royale --against none --seed 1")
                .press("tab tab")
                .pass(30 * 250)
                .screen())
        .contains("░░░░", "royale");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://127.0.0.1:1", "/etc", "x=http://127.0.0.1:1", "greedy,bot.zip"})
  void theOptionThatRemotePlayersHaveTakesOnlyHouseBots(String bot) {
    assertThatThrownBy(() -> Games.request("battlesnake --against " + bot))
        .hasMessageContaining("only on your own command line");
  }
}
