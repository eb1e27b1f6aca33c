package io.gridcade.dojo.standings;

import com.google.common.collect.ImmutableMap;
import java.util.Comparator;
import java.util.List;

/** One team's results over some games. Its forfeits count among its losses. */
public record Standing(String team, int wins, int draws, int losses, int forfeits) {
  static Standing of(String team, List<GameReport> games) {
    List<GameReport> own = games.stream().filter(game -> game.teams().contains(team)).toList();
    List<GameReport> lost =
        own.stream().filter(game -> game.winner() == 1 - game.teams().indexOf(team)).toList();
    int draws = (int) own.stream().filter(game -> game.winner() == GameReport.DRAW).count();
    return new Standing(
        team,
        own.size() - lost.size() - draws,
        draws,
        lost.size(),
        (int) lost.stream().filter(GameReport::isForfeit).count());
  }

  /** Returns the standings of some teams, the leader first. */
  static List<Standing> ranked(List<String> teams, List<GameReport> games) {
    return teams.stream()
        .map(team -> of(team, games))
        .sorted(Comparator.comparingInt(Standing::points).reversed().thenComparing(Standing::team))
        .toList();
  }

  public int points() {
    return 3 * wins + draws;
  }

  /** Returns the fields that scripts rely on. */
  public ImmutableMap<String, Object> fields() {
    return ImmutableMap.of(
        "team",
        team,
        "points",
        points(),
        "wins",
        wins,
        "draws",
        draws,
        "losses",
        losses,
        "forfeits",
        forfeits);
  }
}
