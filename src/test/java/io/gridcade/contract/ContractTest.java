package io.gridcade.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.testing.Counter;
import io.gridcade.testing.Games;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContractTest {
  static Stream<String> everyGame() {
    return Games.CATALOG.games().stream()
        .flatMap(game -> Stream.of(game.id(), game.id() + " --classic"));
  }

  @ParameterizedTest
  @MethodSource("everyGame")
  @ValueSource(
      strings = {
        "snake --size 4x4",
        "snake --edges walls",
        "snake --players 4 --tick 1000",
        "snake --maze rooms",
        "snake --bots 2 --skill hard --tick 1000",
        "battlesnake --ruleset wrapped_constrictor",
        "battlesnake --ruleset solo --size 5x9",
        "2048 --size 3",
        "2048 --size 8",
        "pegs --rows 8",
        "life acorn --rule B3/S23:T30,20"
      })
  void isKept(String command) {
    for (long seed = 0; seed < 4; seed++) {
      Contract.check(Games.request(command), seed);
    }
  }

  @Test
  void catchesAGameThatForgetsItsState() {
    Counter forgetful =
        new Counter() {
          @Override
          public Integer decode(String text) {
            return 0;
          }
        };
    assertThatThrownBy(() -> Contract.check(GameRequest.of(forgetful), 1))
        .hasMessageContaining("decode(encode(state))");
  }

  @Test
  void catchesAGameThatIsNotPure() {
    Counter impure =
        new Counter() {
          private int calls;

          @Override
          public Integer next(Integer state) {
            return ++calls;
          }
        };
    assertThatThrownBy(() -> Contract.check(GameRequest.of(impure), 1))
        .hasMessageContaining("equal states and moves");
  }
}
