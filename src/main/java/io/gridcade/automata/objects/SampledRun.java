package io.gridcade.automata.objects;

import io.gridcade.automata.bitmaps.CellList;
import io.gridcade.automata.tiles.TileEngine;

/** A pattern that is being run, and the samples of its population so far. */
final class SampledRun {
  /** The generations between samples, which hides the commonest periods of ash. */
  static final int A_SAMPLE = 3 * TileEngine.ROUND;

  static final int LAST_GENERATION = 120_000;

  /** From here on a pattern is taken apart now and then, even if its population shows no period. */
  static final int FIRST_BLIND_LOOK = 8192;

  private static final int MOST_NEW_CELLS = 30_000;

  final PopulationSeries populations = new PopulationSeries();
  private final TileEngine engine;
  private final LoneShips ships;
  private final int mostCells;
  private int generation;

  SampledRun(PatternRunner runner, CellList cells) {
    engine = runner.start(cells);
    ships = new LoneShips(engine.cells(), runner.classifier);
    mostCells = MOST_NEW_CELLS + 2 * cells.size();
    populations.add(engine.cells().population());
  }

  int generation() {
    return generation;
  }

  /**
   * Goes on to the next sample, and returns whether the pattern is still small enough to follow.
   */
  boolean advance() {
    ships.review();
    PatternRunner.run(engine, A_SAMPLE);
    ships.advance();
    generation += A_SAMPLE;
    populations.add(engine.cells().population() + ships.population());
    return populations.ago(0) <= mostCells && !engine.isHalfFull();
  }

  /** Returns the fewest samples over which the growth has been steady for much of the run, or 0. */
  int lastingLag() {
    int samples = generation / A_SAMPLE;
    return populations.lag(samples / 3, samples / 4);
  }

  /** Returns whether all is as it was a round of the engine ago. */
  boolean isStill() {
    return engine.isStill() && ships.population() == 0;
  }

  CellList cells() {
    ships.putAllBack();
    return PatternRunner.cellsOf(engine);
  }
}
