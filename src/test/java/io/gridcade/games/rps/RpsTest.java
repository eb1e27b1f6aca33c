package io.gridcade.games.rps;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Move;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.testing.Games;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RpsTest {
  private final RpsGame game = new RpsGame();
  private final Throws start = game.start(Games.setup("rps"));

  @ParameterizedTest
  @CsvSource({
    "rock, scissors, 3, 0",
    "paper, ' ROCK ', 3, 0",
    "paper, scissors, 0, 3",
    "rock, rock, 1, 1"
  })
  void scoresAThrowMadeInEitherOrder(
      String first, String second, long firstPoints, long secondPoints) {
    Throws end = Games.play(game, start, first, second);
    assertThat(List.of(game.score(end, 0), game.score(end, 1)))
        .containsExactly(firstPoints, secondPoints);
    assertThat(game.enqueue(game.enqueue(start, new Move(1, second)), new Move(0, first)))
        .isEqualTo(end);
  }

  @Test
  void aThrowIsHiddenFromTheOtherSeatWatchersAndTheComputer() {
    RpsProvider provider = new RpsProvider();
    Scene other = new Scene(new Size(50, 10), ImmutableList.of(1), Optional.empty(), 1);
    assertThat(
            Throws.HANDS.stream()
                .map(hand -> Games.play(game, start, hand))
                .map(
                    state ->
                        List.of(
                            provider.view(state).draw(state, other),
                            provider.view(state).draw(state, Scene.watching(other.size())),
                            provider
                                .seats(Games.setup("rps"))
                                .get(1)
                                .bot()
                                .orElseThrow()
                                .choose(state, 1, () -> false)))
                .distinct())
        .hasSize(1);
  }
}
