package io.gridcade.games.pegs;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Assets;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Bot;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Judge;
import io.gridcade.api.Notation;
import io.gridcade.api.Option;
import io.gridcade.api.Rng;
import io.gridcade.api.Setup;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import java.util.Optional;

/** Offers Peg Thing to the arcade. */
public final class PegsProvider implements GameProvider<PegsState> {
  @Override
  public String id() {
    return "pegs";
  }

  @Override
  public String title() {
    return "Peg Thing";
  }

  @Override
  public String summary() {
    return "Jump the pegs until one is left";
  }

  @Override
  public String instructions() {
    return """
    A peg jumps over its neighbour into the empty hole beyond, in any of six directions, and the neighbour comes out. Leave one peg to win.
    Choose a peg to see where it can land, and then choose a landing. At the prompt, name the peg and the hole: le, or ab q.\
    """;
  }

  @Override
  public Game<PegsState> game() {
    return new PegsGame();
  }

  @Override
  public View<PegsState> view(PegsState state) {
    return new PegsView(0, PegsView.NONE, PegsView.NONE);
  }

  @Override
  public ImmutableSet<Trait> traits() {
    return ImmutableSet.of(Trait.UNDO);
  }

  @Override
  public ImmutableList<Option> options() {
    return ImmutableList.of(
        Option.choice(
                "rows", "The rows of the triangle.", PegsGame.ASK, "3", "4", "5", "6", "7", "8")
            .inClassic(Integer.toString(PegsGame.OFFERED_ROWS)),
        Option.of(
                "empty",
                "HOLE",
                "The hole that starts empty: a letter, or ask.",
                PegsProvider::checkHole)
            .inClassic(PegsGame.OFFERED_HOLE),
        Option.choice("outlook", "Show whether one peg can still be reached.", "on", "off"));
  }

  private static String checkHole(String value) {
    String name = Ascii.toLowerCase(value);
    if (!name.equals(PegsGame.ASK) && new Triangle(Triangle.MOST_ROWS).named(name).isEmpty()) {
      throw new BadInputException(
          BadInputException.quote(value) + " is no hole; they go a to z, then aa to aj");
    }
    return name;
  }

  @Override
  public Optional<Bot<PegsState>> coach(Assets assets) {
    return Optional.of(new Solver());
  }

  @Override
  public Optional<Judge<PegsState>> judge(Setup setup) {
    return setup.option("outlook").equals("on") ? Optional.of(new Solver()) : Optional.empty();
  }

  @Override
  public Optional<Notation<PegsState>> notation() {
    return Optional.of(new PegsGame());
  }

  @Override
  public ImmutableMap<String, Long> details(PegsState state) {
    return ImmutableMap.of("pegs_left", (long) state.count());
  }

  @Override
  public ImmutableMap<String, String> variant(Setup setup, PegsState state) {
    return ImmutableMap.of(
        "rows",
        Integer.toString(state.board().rows()),
        "empty",
        Triangle.name(state.firstEmpty()),
        "outlook",
        setup.option("outlook"));
  }

  @Override
  public ImmutableMap<String, String> daily(Rng day) {
    // Every start on six rows can be won.
    return ImmutableMap.of(
        "rows", "6", "empty", Triangle.name(day.below(new Triangle(6).holes())), "outlook", "off");
  }
}
