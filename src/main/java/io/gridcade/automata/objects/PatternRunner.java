package io.gridcade.automata.objects;

import io.gridcade.automata.bitmaps.CellList;
import io.gridcade.automata.bitmaps.Stepper;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;
import java.util.stream.IntStream;

/**
 * Runs lists of cells on the endless plane under one rule, and takes them apart. Every list is
 * taken to be at an even generation. Not safe for two threads.
 */
final class PatternRunner {
  private static final int OFFSET_X = 16;
  private static final int OFFSET_Y = 56;
  private static final long BYTES = 64 << 20;

  final Classifier classifier;
  final Stepper stepper;

  private final Rule rule;
  private final Patch patch;
  private final boolean withCorners;

  PatternRunner(LifeLike transition) {
    rule = new Rule(transition, Grid.ENDLESS);
    patch = Patch.of(rule);
    stepper = new Stepper(rule, patch);
    classifier = new Classifier(transition, stepper);
    // Cells that are two apart both ways share one neighbour. That matters only in a rule in which
    // one or two corner neighbours can give birth.
    withCorners =
        transition.hasB0()
            || IntStream.of(0x22, 0x88, 0x02, 0x08, 0x20, 0x80)
                .anyMatch(ring -> transition.livesOn(ring, 0));
  }

  TileEngine start(CellList cells) {
    TileEngine engine = new TileEngine(rule, patch, BYTES);
    // In the middle of a tile, a soup wakes fewest others.
    cells.forEach((x, y) -> engine.cells().add(x + OFFSET_X, y + OFFSET_Y));
    return engine;
  }

  static CellList cellsOf(TileEngine engine) {
    CellList cells = new CellList();
    engine.cells().forEach((x, y) -> cells.add(x - OFFSET_X, y - OFFSET_Y));
    return cells;
  }

  static void run(TileEngine engine, int generations) {
    for (int left = generations; left > 0; left -= TileEngine.ROUND) {
      Interrupts.check();
      engine.step(Math.min(left, TileEngine.ROUND));
    }
  }

  CellList after(CellList cells, int generations) {
    TileEngine engine = start(cells);
    run(engine, generations);
    return cellsOf(engine);
  }

  Ash takeApart(CellList cells) {
    return Ash.of(cells, classifier, withCorners);
  }
}
