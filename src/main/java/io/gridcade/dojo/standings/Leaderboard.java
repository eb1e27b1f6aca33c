package io.gridcade.dojo.standings;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.gridcade.core.text.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The standings after some rounds, with points by round and against each other team. */
public record Leaderboard(ImmutableList<Row> rows) {
  /** One team's line. Its points against the others are in the order of the rows. */
  public record Row(Standing standing, List<Integer> byRound, List<Integer> against) {}

  public static Leaderboard of(List<String> teams, List<List<GameReport>> rounds) {
    List<GameReport> all = rounds.stream().flatMap(List::stream).toList();
    List<Standing> ranked = Standing.ranked(teams, all);
    return new Leaderboard(
        ranked.stream()
            .map(
                standing -> {
                  List<GameReport> own =
                      all.stream().filter(game -> game.teams().contains(standing.team())).toList();
                  return new Row(
                      standing,
                      rounds.stream()
                          .map(games -> Standing.of(standing.team(), games).points())
                          .toList(),
                      ranked.stream()
                          .map(
                              other ->
                                  other.equals(standing)
                                      ? 0
                                      : Standing.of(
                                              standing.team(),
                                              own.stream()
                                                  .filter(
                                                      game -> game.teams().contains(other.team()))
                                                  .toList())
                                          .points())
                          .toList());
                })
            .collect(toImmutableList()));
  }

  /** Returns the table, in which level teams share a rank, and then the cross table. */
  public List<String> lines() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                line("", "Team", List.of("Pts", "Won", "Drawn", "Lost", "Forf.")) + "   By round"));
    for (int i = 0; i < rows.size(); i++) {
      Standing team = rows.get(i).standing;
      lines.add(
          line(
                  1 + rows.stream().filter(row -> row.standing.points() > team.points()).count(),
                  team.team(),
                  List.of(team.points(), team.wins(), team.draws(), team.losses(), team.forfeits()))
              + "   "
              + Joiner.on(' ').join(rows.get(i).byRound));
    }
    lines.add("");
    lines.add(narrow("", "Points against", IntStream.rangeClosed(1, rows.size()).boxed().toList()));
    for (int i = 0; i < rows.size(); i++) {
      List<Object> cells = new ArrayList<>(rows.get(i).against);
      cells.set(i, "-");
      lines.add(narrow(i + 1, rows.get(i).standing.team(), cells));
    }
    return lines;
  }

  private static String line(Object rank, String team, List<?> cells) {
    return join(rank, team, cells, 6);
  }

  private static String narrow(Object rank, String team, List<?> cells) {
    return join(rank, team, cells, 4);
  }

  private static String join(Object rank, String team, List<?> cells, int width) {
    return String.format(Locale.ROOT, "%2s  %s", rank, Columns.padEnd(team, 24))
        + cells.stream()
            .map(cell -> Strings.padStart(cell.toString(), width, ' '))
            .collect(joining());
  }
}
