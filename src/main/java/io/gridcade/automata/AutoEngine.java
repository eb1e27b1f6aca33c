package io.gridcade.automata;

import com.google.common.base.Ticker;
import com.google.common.primitives.Doubles;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.TreeQueries;
import io.gridcade.automata.hashlife.HashLife;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Named;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;

/**
 * Runs tiles, and now and then gives HashLife a trial. HashLife gets some time on credit, earns
 * more for every generation by what tiles would have taken, and hands back when the credit is
 * spent. So a bad guess costs a small share of the run, and a good one is never interrupted.
 */
final class AutoEngine implements Engine {
  private static final double FIRST_TRIAL = 20e6;
  private static final double LEAST_CREDIT = 150e6;

  /** More changes than this to a busy band mean chaos, which HashLife cannot learn. */
  private static final int CHAOS = 5;

  /** Chaos may yet be a pattern, so it is tried once the run would last this many times longer. */
  private static final int CHAOS_PATIENCE = 2000;

  private static final BigInteger LARGEST_UNIT = BigInteger.valueOf(1024);
  private static final int FEWEST_GENERATIONS = 64;

  /**
   * HashLife takes about as long to learn a pattern as a kernel takes for this many generations.
   */
  private static final int GENERATIONS_TO_LEARN = 1 << 10;

  /** Without a kernel, tiles are this many times slower, and HashLife pays that much sooner. */
  private static final int LOOKUP_COST = 256;

  /** The part of the time that tiles would need to finish that a trial may stake. */
  private static final double STAKE = 0.05;

  /** Past an hour in tiles, it is more use to say that HashLife needs more memory. */
  private static final double LONGEST_IN_TILES = 3600e9;

  private static final double MACHINE_STAKE = 0.5;

  /** A machine that is to run for 2 to this power of generations needs no trial of tiles. */
  private static final int LONG_FOR_A_MACHINE = 12;

  /** What a trial costs before it gains anything, with the way there and back. */
  private static final double TRIAL_NANOS = 400e6;

  private static final double TRIAL_NANOS_A_TILE = 80e3;
  private static final int MOST_BLOCKS_COUNTED = 1 << 20;
  private static final int FEW_CELLS = 5000;
  private static final double NANOS_A_BLOCK = 150;

  private final Rule rule;
  private final long bytes;
  private final Ticker clock;

  /** A table's patterns are machines as a rule: busy, but regular. */
  private final boolean isMachine;

  private final double stake;
  private Engine engine;
  private int parity;

  /** A run of 2 to this power goes to HashLife at once, if it is the first that is asked for. */
  private int longRunPower;

  private double nanosInTiles;
  private double busyGenerations;
  private long generationsInTiles;
  private double nextTrial = FIRST_TRIAL;
  private double tileNanosAGeneration = Double.POSITIVE_INFINITY;
  private double credit;
  private boolean isTrialDue;

  AutoEngine(CellStates states, Rule rule, int parity, long bytes, Ticker clock) {
    this.parity = parity;
    Cells cells = states.occupied();
    this.clock = clock;
    this.rule = rule;
    this.bytes = bytes;
    isMachine = rule.transition() instanceof Named;
    stake = isMachine ? MACHINE_STAKE : STAKE;
    int blocks =
        TreeQueries.occupiedSquares(cells.root, CellsBuilder.BLOCK_LEVEL, MOST_BLOCKS_COUNTED);
    boolean isConstruction = Constructions.looksBuilt(cells, blocks);
    engine =
        isConstruction || !TileEngine.suits(states, rule, bytes)
            ? new HashLife(states, rule, parity, bytes)
            : new TileEngine(states, rule, parity, bytes);
    if (isConstruction || isMachine) {
      boolean looksUp = engine instanceof TileEngine tiles && tiles.looksUp();
      tileNanosAGeneration = blocks * NANOS_A_BLOCK * (looksUp ? LOOKUP_COST : 1);
    }
    credit = 10 * LEAST_CREDIT;
    longRunPower =
        isMachine
            ? LONG_FOR_A_MACHINE
            : cells.root.population < FEW_CELLS ? HashLife.FAR : Integer.MAX_VALUE;
  }

  /** Returns the engine that is at work now. */
  Engine current() {
    return engine;
  }

  @Override
  public CellStates states() {
    return engine.states();
  }

  @Override
  public BigInteger advance(BigInteger most) {
    if (engine instanceof HashLife hashLife) {
      long start = clock.read();
      double allowed = credit + hashLife.stint(most).doubleValue() * tileNanosAGeneration;
      BigInteger done = leap(hashLife, () -> clock.read() - start > allowed, most);
      long took = clock.read() - start;
      // Capped, so that old gains cannot pay for a pattern that has turned chaotic.
      credit =
          Math.min(
              allowed - took,
              LEAST_CREDIT
                  + 4.0 * took
                  + nanosInTiles
                  + most.doubleValue() * tileNanosAGeneration * stake);
      if (done.signum() > 0) {
        parity ^= done.intValue() & 1;
        return done;
      }
      backToTiles();
      return advance(most);
    }
    if (nanosInTiles == 0 && most.bitLength() > longRunPower) {
      startTrial();
      return advance(most);
    }
    return advanceTiles((TileEngine) engine, most);
  }

  /** Returns 0 if time is up, or if HashLife has no room for a run that tiles can finish. */
  private BigInteger leap(HashLife hashLife, BooleanSupplier isLate, BigInteger most) {
    try {
      return hashLife.advanceUnless(isLate, most);
    } catch (AutomatonException e) {
      if (!rule.grid().isEndless()
          || most.doubleValue() * tileNanosAGeneration > LONGEST_IN_TILES
          || !TileEngine.suits(hashLife.states(), rule, bytes)) {
        throw e;
      }
      nextTrial = Double.POSITIVE_INFINITY;
      return BigInteger.ZERO;
    }
  }

  private void startTrial() {
    isTrialDue = false;
    longRunPower = Integer.MAX_VALUE;
    engine = new HashLife(engine.states(), rule, parity, bytes);
  }

  private void backToTiles() {
    CellStates states = engine.states();
    if (TileEngine.suits(states, rule, bytes)) {
      engine = new TileEngine(states, rule, parity, bytes);
    } else {
      tileNanosAGeneration = Double.POSITIVE_INFINITY;
    }
    nextTrial = Math.max(nextTrial, 2 * nanosInTiles + LEAST_CREDIT);
  }

  /**
   * Returns the generations that tiles should do first, to leave a multiple of a large power of
   * two. HashLife would take a leap for each of their bits, and a short leap costs nearly as much
   * as a long one.
   */
  private BigInteger remainder(BigInteger most) {
    long unit = Math.min(generationsInTiles, most.shiftRight(4).min(LARGEST_UNIT).longValue());
    long mask = Math.max(0, Long.highestOneBit(unit) - 1);
    return BigInteger.valueOf(most.longValue() & mask & -TileEngine.ROUND);
  }

  private BigInteger advanceTiles(TileEngine tiles, BigInteger most) {
    long start = clock.read();
    BigInteger remainder = isTrialDue ? remainder(most) : BigInteger.ZERO;
    BigInteger done = tiles.advance(remainder.signum() > 0 ? remainder : most);
    long took = clock.read() - start;
    nanosInTiles += took;
    generationsInTiles += done.min(LARGEST_UNIT).longValue();
    parity ^= done.intValue() & 1;
    if (remainder.signum() == 0) {
      // A remainder may be so short that one pause would decide the rate.
      tileNanosAGeneration = took / done.doubleValue();
    }
    double nanosToGo = most.subtract(done).doubleValue() * tileNanosAGeneration;
    double busy = tiles.busyShare() * (tiles.looksUp() ? LOOKUP_COST : 1);
    busyGenerations += busy * done.doubleValue();
    // On screen the steps are short, and only the past shows that the run is long.
    boolean isLong = Math.max(busyGenerations, busy * most.doubleValue()) > GENERATIONS_TO_LEARN;
    double trialNanos = TRIAL_NANOS + tiles.size() * TRIAL_NANOS_A_TILE;
    isTrialDue =
        nanosInTiles > nextTrial
            && isLong
            && most.doubleValue() >= FEWEST_GENERATIONS
            && nanosToGo > FIRST_TRIAL
            && (isMachine || Math.max(nanosToGo, nanosInTiles / 4) > trialNanos)
            && (isMachine
                || tiles.churn() < CHAOS
                || nanosToGo > CHAOS_PATIENCE * (nanosInTiles + LEAST_CREDIT));
    credit = Math.min(nanosToGo, Doubles.max(LEAST_CREDIT, nanosInTiles / 2, nanosToGo * stake));
    if ((isTrialDue && remainder(most.subtract(done)).signum() == 0) || tiles.isHalfFull()) {
      startTrial();
    }
    return done;
  }
}
