package io.gridcade.automata.objects;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Marked;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Finds out what a pattern is. Interrupting its thread stops it. */
public final class Identifier {
  private static final int MOST_CELLS = 50_000;
  private static final int WIDEST_WHOLE = 4096;
  private static final int WIDEST = 1 << 24;
  private static final int LONGEST_PERIOD = 20_000;

  /** A puffer may take this many periods of its population to look the same. */
  private static final int MOST_LAPS = 8;

  private final Settler settler;
  private final CellList cells;

  private Identifier(LifeLike rule, Cells cells) {
    this.settler = new Settler(rule);
    this.cells = CellList.of(cells);
  }

  /**
   * Identifies some states as they would run on the endless plane.
   *
   * @throws AutomatonException if the rule has more than two states, or a long range
   */
  public static Identity identify(Universe universe) {
    LifeLike rule = twoStates(universe.rule());
    if (!universe
        .states()
        .above(Marked.WALL - 1)
        .minus(universe.states().above(Marked.WALL))
        .isEmpty()) {
      return Identity.unknown("it has walls");
    }
    if (universe.rule().blinks() && universe.generation().testBit(0)) {
      return identify(
              universe
                  .under(universe.rule().on(Grid.ENDLESS))
                  .advance(BigInteger.ONE, new EngineChoice(EngineChoice.Kind.AUTO, 64)))
          .aGenerationEarlier();
    }
    Cells cells = universe.cells();
    BigInteger across =
        cells.bounds().map(box -> box.width().max(box.height())).orElse(BigInteger.ZERO);
    if (cells.root.population > MOST_CELLS || across.compareTo(BigInteger.valueOf(WIDEST)) > 0) {
      return Identity.unknown(
          "it has more than " + MOST_CELLS + " cells, or is more than 2^24 across");
    }
    Identifier identifier = new Identifier(rule, cells.centred());
    return (across.intValue() <= WIDEST_WHOLE ? identifier.whole() : Optional.<Identity>empty())
        .orElseGet(identifier::later);
  }

  /** Returns the rule of two states that a rule is, or puts marks on. */
  public static LifeLike twoStates(Rule rule) {
    if (rule.transition() instanceof Marked marked) {
      return marked.base();
    }
    if (rule.transition() instanceof LifeLike lifeLike) {
      return lifeLike;
    }
    throw new AutomatonException(
        "objects in "
            + rule.transition()
            + " are not supported; use a rule of two states on the nearest neighbours");
  }

  private Optional<Identity> whole() {
    return settler
        .stepper
        .orbit(cells.bitmap(), LONGEST_PERIOD)
        .map(
            orbit -> {
              // Far-flung ash is quicker to take apart by its clusters.
              Ash ash = settler.takeApart(settler.start(cells));
              List<Piece> pieces = ash.isFinal() ? ash.pieces() : settler.classifier.pieces(orbit);
              Identity.Kind kind =
                  orbit.moves()
                      ? Identity.Kind.SPACESHIP
                      : orbit.period() > 1 ? Identity.Kind.OSCILLATOR : Identity.Kind.STILL_LIFE;
              return new Identity(
                  kind,
                  orbit.period(),
                  orbit.dx(),
                  orbit.dy(),
                  settler.classifier.apgcode(orbit),
                  Optional.of(orbit),
                  0,
                  found(pieces.size() > 1 ? pieces : List.of(), 0),
                  "");
            });
  }

  private Identity later() {
    Fate fate = settler.settle(cells);
    if (fate.isOpen() && fate.generation() == 0) {
      return Identity.unknown("a part of it is too large to take apart");
    }
    if (fate.isOpen()) {
      return Identity.unknown(
          (fate.remainder().equals(Fate.EXPLOSIVE) ? "it is still growing" : "it has not settled")
              + " at generation "
              + fate.generation());
    }
    if (!fate.remainder().isEmpty()) {
      return growing(fate);
    }
    int lifespan = settler.lifespan(cells, fate);
    return new Identity(
        fate.pieces().isEmpty() ? Identity.Kind.DIES : Identity.Kind.SETTLES,
        0,
        0,
        0,
        "",
        Optional.empty(),
        lifespan,
        found(fate.pieces(), lifespan - fate.generation()),
        "");
  }

  /** The part that does not come back alone is a gun if it stays, and a puffer if it moves. */
  private Identity growing(Fate fate) {
    TileEngine engine = settler.after(cells, fate.generation());
    Ash ash = settler.takeApart(engine);
    int period = settler.growth(ash, engine).orElseThrow().period();
    List<Bitmap> before = ash.rest().groups(1, true);
    for (int done = period; done <= MOST_LAPS * period; done += period) {
      Settler.run(engine, period);
      List<Bitmap> now = settler.takeApart(engine).rest().groups(1, true);
      if (now.size() == before.size()) {
        int dx = now.get(0).left - before.get(0).left;
        int dy = now.get(0).top - before.get(0).top;
        if (now.equals(Lists.transform(before, island -> island.moved(dx, dy)))) {
          return new Identity(
              dx == 0 && dy == 0 ? Identity.Kind.GUN : Identity.Kind.PUFFER,
              done,
              dx,
              dy,
              fate.remainder(),
              Optional.empty(),
              0,
              ImmutableList.of(),
              "");
        }
      }
    }
    return Identity.unknown("it grows steadily, but is no single gun or puffer");
  }

  private static ImmutableList<Identity.Found> found(List<Piece> pieces, int generation) {
    return pieces.stream()
        .map(piece -> new Identity.Found(piece.apgcode(), piece.at(generation)))
        .collect(toImmutableList());
  }
}
