package io.gridcade.games.life;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Control;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Move;
import io.gridcade.api.Option;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.automata.Point;

/** Offers Life to the arcade. */
public final class LifeProvider implements GameProvider<LifeState> {
  @Override
  public String id() {
    return "life";
  }

  @Override
  public String title() {
    return "Life";
  }

  @Override
  public String summary() {
    return "Conway's cells, on an endless plane";
  }

  @Override
  public String instructions() {
    return "A cell with three living neighbours is born, and one with two or three survives.";
  }

  @Override
  public Game<LifeState> game() {
    return new LifeGame();
  }

  @Override
  public View<LifeState> view(LifeState state) {
    return new LifeView(new Camera(Point.ORIGIN, Camera.HALF_BLOCKS), null);
  }

  @Override
  public ImmutableSet<Trait> traits() {
    return ImmutableSet.of(Trait.REAL_TIME, Trait.SANDBOX, Trait.SLOW);
  }

  @Override
  public ImmutableList<Option> options() {
    return ImmutableList.of(
        Option.number("tick", "MS", "Milliseconds a step.", 1, 60_000).inClassic("10"));
  }

  @Override
  public ImmutableList<Control> controls() {
    return ImmutableList.of(
        new Control("step", "one step"),
        new Control("faster", "faster"),
        new Control("slower", "slower"),
        new Control("clear", "clear"));
  }

  @Override
  public boolean isTurn(Move move) {
    return !move.tidy().equals("faster") && !move.tidy().equals("slower");
  }
}
