package io.gridcade.games.snake;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Option;
import io.gridcade.api.Size;
import io.gridcade.api.Trait;
import io.gridcade.api.View;

/** Offers Snake to the arcade. */
public final class SnakeProvider implements GameProvider<SnakeState> {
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
    Up to three turns wait their tick, so a quick U-turn always works.\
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
        Option.number("tick", "MS", "Milliseconds a step, in place of a speed.", 1, 10_000)
            .inClassic(""));
  }

  private static String checkSize(String value) {
    return Ascii.equalsIgnoreCase(value, "fit")
        ? "fit"
        : Board.checked(Size.parse(value)).toString();
  }
}
