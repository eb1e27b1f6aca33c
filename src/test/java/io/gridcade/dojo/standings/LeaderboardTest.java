package io.gridcade.dojo.standings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeaderboardTest {
  private static GameReport win(String winner, String loser) {
    return new GameReport(ImmutableList.of(winner, loser), 0, false, "", ImmutableList.of());
  }

  @Test
  void levelTeamsShareARank() {
    Leaderboard board =
        Leaderboard.of(
            List.of("Ants", "Bees", "Cats"),
            List.of(List.of(win("Cats", "Ants"), win("Bees", "Ants"))));
    assertThat(board.lines().subList(1, 4).stream().map(line -> line.substring(1, 8)))
        .containsExactly("1  Bees", "1  Cats", "3  Ants");
  }
}
