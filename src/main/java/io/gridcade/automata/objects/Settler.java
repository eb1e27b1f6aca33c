package io.gridcade.automata.objects;

import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Runs patterns until they have settled, and takes them apart. A rhythm in the population only says
 * when to look: a pattern has settled once each object comes back alone and no ship can hit
 * another. Not safe for two threads.
 */
public final class Settler {
  private static final int ROUNDS_A_SAMPLE = 3;
  private static final int A_SAMPLE = ROUNDS_A_SAMPLE * TileEngine.ROUND;
  private static final int LONGEST_LAG = 64;
  private static final int SAMPLES_A_SEARCH = 16;
  private static final int FIRST_BLIND_LOOK = 8192;
  private static final int SAMPLES_OF_GROWTH = 96;
  private static final int MOST_NEW_CELLS = 30_000;
  private static final int OFFSET = 16;
  private static final long BYTES = 64 << 20;

  /** The last generation that a pattern is run to. */
  public static final int LAST_GENERATION = 120_000;

  final Classifier classifier;
  final Stepper stepper;
  private final Rule rule;
  private final Patch patch;
  private final boolean withCorners;

  /** Takes a rule of two states, which is run on the endless plane. */
  public Settler(LifeLike transition) {
    rule = new Rule(transition, Grid.ENDLESS);
    patch = Patch.of(rule);
    stepper = new Stepper(rule, patch);
    classifier = new Classifier(transition, stepper);
    // Cells that are two apart both ways share one neighbour, which matters only if so few give
    // birth.
    withCorners =
        transition.hasB0()
            || IntStream.of(0x22, 0x88, 0x02, 0x08, 0x20, 0x80)
                .anyMatch(ring -> transition.livesOn(ring, 0));
  }

  TileEngine start(CellList cells) {
    TileEngine engine = new TileEngine(rule, patch, BYTES);
    // In the middle of a tile, a soup wakes fewest others.
    cells.forEach((x, y) -> engine.add(x + OFFSET, y + OFFSET));
    return engine;
  }

  Ash takeApart(TileEngine engine) {
    return Ash.of(cellsOf(engine), classifier, withCorners);
  }

  private static CellList cellsOf(TileEngine engine) {
    CellList cells = new CellList();
    engine.forEach((x, y) -> cells.add(x - OFFSET, y - OFFSET));
    return cells;
  }

  /** Returns the fate of some cells at an even generation. */
  public Fate settle(CellList cells) {
    try {
      return follow(cells);
    } catch (Bitmap.TooLarge e) {
      return new Fate(0, 0, List.of(), Fate.UNKNOWN);
    }
  }

  private Fate follow(CellList cells) {
    TileEngine engine = start(cells);
    Rhythm rhythm = new Rhythm();
    rhythm.add(engine.population());
    int nextLook = 0;
    int blindLook = FIRST_BLIND_LOOK;
    int failures = 0;
    for (int generation = A_SAMPLE; generation <= LAST_GENERATION; generation += A_SAMPLE) {
      Interrupts.check();
      for (int round = 0; round < ROUNDS_A_SAMPLE; round++) {
        engine.step(TileEngine.ROUND);
      }
      rhythm.add(engine.population());
      if (rhythm.ago(0) > MOST_NEW_CELLS + 2 * cells.size() || engine.isHalfFull()) {
        return new Fate(generation, 0, List.of(), Fate.EXPLOSIVE);
      }
      int lag = generation < nextLook ? 0 : lag(rhythm, generation, engine);
      if (lag > 0 || generation >= blindLook) {
        blindLook = Math.max(blindLook, 2 * generation);
        Ash ash = takeApart(engine);
        Optional<String> remainder = remainder(ash, engine, lag > 0 && rhythm.growth(lag) > 0);
        if (remainder.isPresent()) {
          return new Fate(
              generation,
              generation - (lag == 0 ? 0 : rhythm.steadyFor(lag) + lag) * A_SAMPLE,
              ash.pieces(),
              remainder.get());
        }
        nextLook =
            generation
                + (ash.rest().size() == 0
                    ? Math.min(ash.clearIn(), generation)
                    : A_SAMPLE << Math.min(failures++, 7));
      }
    }
    return new Fate(LAST_GENERATION, 0, List.of(), Fate.UNKNOWN);
  }

  /** Returns the lag of a rhythm that is worth a look, or 0. */
  private static int lag(Rhythm rhythm, int generation, TileEngine engine) {
    if (engine.busyShare() == 0 || (rhythm.steadyFor(1) >= 2 && rhythm.growth(1) == 0)) {
      return 1;
    }
    int lag =
        generation % (SAMPLES_A_SEARCH * A_SAMPLE) == 0
            ? rhythm.lag(LONGEST_LAG, SAMPLES_A_SEARCH / 2)
            : 0;
    return lag == 0 || rhythm.growth(lag) == 0 ? lag : rhythm.lag(LONGEST_LAG, SAMPLES_OF_GROWTH);
  }

  private Optional<String> remainder(Ash ash, TileEngine engine, boolean grows) {
    if (ash.isFinal()) {
      return Optional.of("");
    }
    return grows && ash.rest().size() > 0
        ? growth(ash, engine).map(Growth::apgcode)
        : Optional.empty();
  }

  /** Ash would blur the growth, and is left out unless some of it turns out to be needed. */
  Optional<Growth> growth(Ash ash, TileEngine engine) {
    return Growth.of(start(ash.rest())).or(() -> Growth.of(start(cellsOf(engine))));
  }

  /**
   * Returns the first generation at which some cells are only the objects that they settle into.
   */
  public int lifespan(CellList cells, Fate fate) {
    int early = -1;
    int late = fate.generation();
    while (late - early > 1) {
      int middle = (early + late) / 2;
      CellList expected = new CellList();
      fate.pieces().forEach(piece -> piece.at(middle - fate.generation()).forEach(expected::add));
      if (cellsOf(after(cells, middle)).hasCellsOf(expected)) {
        late = middle;
      } else {
        early = middle;
      }
    }
    return late;
  }

  TileEngine after(CellList cells, int generations) {
    TileEngine engine = start(cells);
    run(engine, generations);
    return engine;
  }

  static void run(TileEngine engine, int generations) {
    for (int left = generations; left > 0; left -= TileEngine.ROUND) {
      Interrupts.check();
      engine.step(Math.min(left, TileEngine.ROUND));
    }
  }
}
