package io.gridcade.games.snake;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Assets;
import io.gridcade.api.Bot;
import io.gridcade.api.Contest;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Option;
import io.gridcade.api.Rng;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import java.util.Optional;

/** Offers Snake to the arcade. */
public final class SnakeProvider implements GameProvider<SnakeState> {
  private static final ImmutableList<String> MAZES =
      ImmutableList.of("none", "pillars", "cross", "tunnel", "rooms", "slalom", "spiral");

  @Override
  public String id() {
    return "snake";
  }

  @Override
  public String title() {
    return "Snake";
  }

  @Override
  public String summary() {
    return "Eat, grow, and stay out of your own way";
  }

  @Override
  public String instructions() {
    return """
    Steer the snake to the apple. Each one makes it longer, and filling the board wins.
    A dotted edge leads to the other side; a solid one is a wall. The cell that your tail is leaving is safe.
    Up to three turns wait their tick, so a quick U-turn always works.
    Among several snakes, the last one alive wins, or the longest when time is up. Snakes that meet head-on all die.\
    """;
  }

  @Override
  public Game<SnakeState> game() {
    return new SnakeGame();
  }

  @Override
  public View<SnakeState> view(SnakeState state) {
    return new SnakeView();
  }

  @Override
  public ImmutableSet<Trait> traits() {
    return ImmutableSet.of(Trait.REAL_TIME);
  }

  @Override
  public ImmutableList<Option> options() {
    return ImmutableList.of(
        Option.choice("speed", "How fast the snake moves.", Speed.words()).inClassic("quick"),
        Option.choice("edges", "What lies beyond the board.", "wrap", "walls").inClassic("wrap"),
        Option.of("size", "WxH|fit", "The board, in cells.", SnakeProvider::checkSize)
            .suggesting("fit", "12x10", "20x14", "30x20")
            .inClassic("20x14"),
        Option.of(
                "maze",
                "NAME|FILE",
                "A maze, in place of a size: " + String.join(", ", MAZES) + ", or a file.",
                value ->
                    MAZES.contains(Ascii.toLowerCase(value)) ? Ascii.toLowerCase(value) : value)
            .suggesting(MAZES.toArray(new String[0]))
            .withResources("mazes")
            .orFile(MAZES::contains, () -> MAZES)
            .inClassic("none"),
        Option.number(
                "players",
                "N",
                "Snakes on the board: two share the keyboard, and the rest are bots.",
                1,
                SnakeGame.MOST_PLAYERS)
            .suggesting("1", "2")
            .inClassic("1"),
        Option.number("tick", "MS", "Milliseconds a step, in place of a speed.", 1, 10_000)
            .inClassic(""));
  }

  @Override
  public ImmutableList<Seat<SnakeState>> seats(Setup setup) {
    ImmutableList.Builder<Seat<SnakeState>> seats = ImmutableList.builder();
    for (int seat = 0; seat < setup.number("players"); seat++) {
      String name = SnakeGame.side(seat);
      seats.add(seat < 2 ? Seat.person(name) : Seat.computer(name, new Survivor()));
    }
    return seats.build();
  }

  @Override
  public Optional<Bot<SnakeState>> coach(Assets assets) {
    return Optional.of(new CycleBot());
  }

  @Override
  public ImmutableMap<String, String> daily(Rng day) {
    return ImmutableMap.of("maze", MAZES.get(1 + day.below(MAZES.size() - 1)), "speed", "rising");
  }

  @Override
  public Optional<Contest> contest() {
    return Optional.of(
        new Contest(
            "Snake arena",
            4,
            SnakeGame.MOST_PLAYERS,
            true,
            SnakeGame::side,
            seats ->
                ImmutableMap.of(
                    "players",
                    Integer.toString(seats),
                    "size",
                    "38x20",
                    "edges",
                    "walls",
                    "tick",
                    "100")));
  }

  private static String checkSize(String value) {
    return Ascii.equalsIgnoreCase(value, "fit")
        ? "fit"
        : Board.checked(Size.parse(value)).toString();
  }
}
