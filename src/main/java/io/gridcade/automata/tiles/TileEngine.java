package io.gridcade.automata.tiles;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.TreeQueries;
import io.gridcade.automata.kernels.Cores;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Steps a sparse set of tiles, eight generations to a round. What is the same as a round ago is
 * skipped, which covers all that is still or of period 2, 4 or 8.
 */
public final class TileEngine implements Engine {
  /** The most generations in a step. */
  public static final int ROUND = Tile.RIM;

  private static final int BYTES_A_PLANE = 2300;

  /** The level of a quadtree's squares that are as high as a tile. */
  private static final int HIGH_SQUARE_LEVEL = Integer.numberOfTrailingZeros(Tile.HEIGHT);

  /** This is twice what such a square takes in the tiles of a dense pattern. */
  private static final int BYTES_A_HIGH_SQUARE = 12_500;

  /** A pattern that covers this many is left to HashLife, and they need not be counted. */
  private static final int MOST_HIGH_SQUARES = 1 << 18;

  /** The largest squares of a quadtree that never lie in two tiles. */
  private static final int SQUARE_LEVEL = 4;

  private static final int HIGHEST_LEVEL = 36;
  private static final int SMALLEST_SWEEP = 256;
  private static final int TILES_A_STINT = 4096;
  private static final int LOOKED_UP_A_STINT = 64;

  /** After this many tiles a run is long enough to repay warming up the vector band copier. */
  private static final int TILES_BEFORE_VECTORS = 10_000;

  private static final int SAMPLED = 64;
  private static final int TILES_A_SHARE = 32;

  /** The tiles are counted over all engines, since a census has one for each soup. */
  private static final AtomicInteger COMPUTED = new AtomicInteger();

  private final TileMap tiles;
  private final TileCells cells;
  private final TileEdges edges;
  private final TileStepper[] steppers;
  private final long bytes;
  private final int bytesATile;
  private final int round;
  private final int stint;
  private final boolean blinks;
  private Tile[] computed = new Tile[TILES_A_SHARE];
  private int computedCount;
  private int parity;
  private int stride;
  private int sweepAt = SMALLEST_SWEEP;

  /**
   * Creates an empty universe of two states at generation 0, which computes in a patch of the
   * calling thread.
   */
  public TileEngine(Rule rule, Patch patch, long bytes) {
    this(rule, new Patch[] {patch}, bytes);
  }

  private TileEngine(Rule rule, Patch[] patches, long bytes) {
    this.bytes = bytes;
    bytesATile = BYTES_A_PLANE * rule.depth();
    round = rule.grid().isTwisted() ? 1 : Tile.RIM;
    blinks = rule.blinks();
    stint = patches[0].looksUp() ? LOOKED_UP_A_STINT : TILES_A_STINT;
    tiles = new TileMap(rule.depth(), rule.grid());
    // With no stride, the next step takes nothing to be settled.
    cells = new TileCells(tiles, () -> stride = 0);
    edges = new TileEdges(rule.grid(), rule.depth(), tiles);
    steppers = new TileStepper[patches.length];
    Arrays.setAll(steppers, thread -> new TileStepper(patches[thread], edges));
  }

  /** Creates an engine for some states, which are at a generation of the given parity. */
  public TileEngine(CellStates states, Rule rule, int parity, long bytes) {
    this(
        rule,
        Stream.generate(() -> Patch.of(rule)).limit(Cores.count()).toArray(Patch[]::new),
        bytes);
    if (states.level() > HIGHEST_LEVEL) {
      throw new AutomatonException("the pattern is too wide for tiles; use --engine hashlife");
    }
    this.parity = parity;
    for (int index = 0; index < states.depth(); index++) {
      int plane = index;
      states
          .plane(plane)
          .forEach(
              SQUARE_LEVEL,
              (square, x, y) -> {
                tiles.add(plane, square, x, y);
                checkRoom();
              });
    }
  }

  /** Returns whether a pattern is sure to leave room for its tiles to grow. */
  public static boolean suits(CellStates states, Rule rule, long bytes) {
    int most = (int) Math.min(MOST_HIGH_SQUARES, bytes / BYTES_A_HIGH_SQUARE / rule.depth());
    return states.level() <= HIGHEST_LEVEL
        && TreeQueries.occupiedSquares(states.occupied().root, HIGH_SQUARE_LEVEL, most) < most;
  }

  public TileCells cells() {
    return cells;
  }

  /** Returns whether it has no kernel, and computes a cell at a time. */
  public boolean looksUp() {
    return steppers[0].patch.looksUp();
  }

  /** Returns whether all is as it was a round ago. */
  public boolean isStill() {
    return tiles.dueCount() == 0;
  }

  /** Returns about what share of the tiles' bands the next round computes. */
  public double busyShare() {
    int bands = 0;
    int sampled = 0;
    for (int index = 0; index < size(); index += 1 + size() / SAMPLED, sampled++) {
      bands += Integer.bitCount(tiles.at(index).due());
    }
    return (double) bands / Math.max(1, Tile.BANDS * sampled);
  }

  /** Returns how many tiles there are. */
  public int size() {
    return tiles.size();
  }

  public boolean isHalfFull() {
    return (long) tiles.size() * bytesATile > bytes / 2;
  }

  /** Returns about how many cells changed in the last round, for each band that is now due. */
  public double churn() {
    int changes = 0;
    int bands = 0;
    for (int i = 0; i < computedCount; i += 1 + computedCount / SAMPLED) {
      changes += computed[i].changes();
      bands += Integer.bitCount(computed[i].due());
    }
    return (double) changes / Math.max(1, bands);
  }

  @Override
  public CellStates states() {
    return tiles.states();
  }

  @Override
  public int fingerprint() {
    return cells.population();
  }

  @Override
  public BigInteger advance(BigInteger most) {
    BigInteger generations = BigInteger.valueOf(round);
    if (most.compareTo(generations) < 0) {
      step(most.intValue());
      return most;
    }
    long rounds = most.bitLength() < 32 ? most.longValue() / round : Integer.MAX_VALUE;
    long done = 0;
    for (int work = 0; done < rounds && work < stint; work += 1 + computedCount) {
      step(round);
      done++;
      if (isStill() && stride != 0) {
        return most.subtract(most.mod(generations));
      }
      if (isHalfFull()) {
        // The caller may turn to another engine before this one runs out of room.
        break;
      }
    }
    return BigInteger.valueOf(done * round);
  }

  /** Goes on by up to {@link #ROUND} generations, or on a twisted grid by one. */
  public void step(int generations) {
    if (generations != stride) {
      // What was settled for one stride need not be for another.
      stride = generations;
      for (int index = 0, size = tiles.size(); index < size; index++) {
        tiles.at(index).changeAsIfNew(tiles.copy());
        markAround(tiles.at(index));
      }
    }
    if (tiles.size() > sweepAt) {
      tiles.sweep();
      checkRoom();
      sweepAt = SMALLEST_SWEEP + tiles.size() * 5 / 4;
    }
    computeDue();
    tiles.flip();
    commit();
    if (blinks && generations % 2 == 1) {
      parity ^= 1;
      stride = 0;
    }
  }

  private void computeDue() {
    computedCount = tiles.dueCount();
    if (computedCount > computed.length) {
      computed = new Tile[2 * computedCount];
    }
    tiles.takeDue(computed);
    noteWork(computedCount);
    for (TileStepper stepper : steppers) {
      stepper.begin(tiles.copy(), stride, parity);
    }
    if (computedCount <= TILES_A_SHARE) {
      steppers[0].compute(computed, 0, computedCount);
    } else {
      Cores.share(
          computedCount,
          TILES_A_SHARE,
          steppers.length,
          tiles.copy() == 0,
          (thread, from, to) -> steppers[thread].compute(computed, from, to));
    }
  }

  /** Starts to get the code on vectors ready, for a run that is expected to be long. */
  public static void warmUp() {
    TileStepper.COPIER.warmUp();
  }

  private static void noteWork(int tilesComputed) {
    if (COMPUTED.get() < TILES_BEFORE_VECTORS
        && COMPUTED.addAndGet(tilesComputed) >= TILES_BEFORE_VECTORS) {
      warmUp();
    }
  }

  private void checkRoom() {
    if ((long) tiles.size() * bytesATile > bytes) {
      throw AutomatonException.outOfRoom("the tile engine", bytes);
    }
  }

  private void commit() {
    for (int i = 0; i < computedCount; i++) {
      if (computed[i].changed != 0) {
        markAround(computed[i]);
      }
    }
  }

  /** Makes stale whatever can see a tile's changes. */
  private void markAround(Tile tile) {
    tile.uncounted |= tile.changedBands();
    for (int side = 0; side < 3; side++) {
      int bands = (int) (tile.changed >> (Tile.SIDE_BITS * side)) & Tile.WITH_RIM;
      if (bands != 0) {
        mark(tile, 3 + side, bands);
        if ((bands & 1 << 1) != 0) {
          mark(tile, side, 1 << (Tile.BANDS + 1));
        }
        if ((bands & 1 << Tile.BANDS) != 0) {
          mark(tile, 6 + side, 1);
        }
      }
    }
    if (tile.changed != 0 && tile.crossesEdge) {
      edges.markAcross(tile);
    }
  }

  private void mark(Tile beside, int index, int bands) {
    Tile tile = beside.around[index];
    if (tile != null) {
      tiles.markStale(tile, bands);
    } else {
      markNew(beside.column + index % 3 - 1, beside.row + index / 3 - 1, bands);
    }
  }

  private void markNew(int column, int row, int bands) {
    if (edges.touchesGrid(column, row)) {
      tiles.markStale(tiles.obtain(column, row), bands);
    }
  }
}
