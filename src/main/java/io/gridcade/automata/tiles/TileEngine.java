package io.gridcade.automata.tiles;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.TreeQueries;
import io.gridcade.automata.kernels.Cores;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Steps a sparse set of tiles, eight generations to a round. A tile whose patch is the same as a
 * round ago is skipped, which covers all that is still or of period 2, 4 or 8.
 */
public final class TileEngine implements Engine {
  private static final int BYTES_A_TILE = 1000;
  private static final int HIGHEST_LEVEL = 36;
  private static final int SMALLEST_SWEEP = 256;
  private static final int TILES_A_STINT = 8192;
  private static final int TILES_A_SHARE = 64;
  private static final int FEWEST_FOR_THREADS = 4 * TILES_A_SHARE;
  private static final BigInteger ROUND = BigInteger.valueOf(Tile.RIM);

  private final TileMap tiles = new TileMap();
  private final TileEdges edges;
  private final Patch[] patches = new Patch[Cores.count()];
  private final long bytes;
  private List<Tile> listed = new ArrayList<>();
  private long round;
  private int stride;
  private int sweepAt = SMALLEST_SWEEP;

  public TileEngine(Cells cells, Rule rule, long bytes) {
    if (cells.root.level > HIGHEST_LEVEL) {
      throw new AutomatonException("the pattern is too wide for tiles; use --engine hashlife");
    }
    this.bytes = bytes;
    edges = new TileEdges(rule.grid(), tiles);
    Arrays.setAll(patches, unused -> new Patch(rule));
    cells.forEach(
        Node.LEAF_LEVEL,
        (leaf, x, y) -> {
          tiles.add(leaf, x, y);
          checkRoom();
        });
  }

  /** Returns whether a pattern is sure to leave room for its tiles to grow. */
  public static boolean suits(Cells cells, long bytes) {
    // A block of 64 cells a side overlaps four tiles as a rule, and they wake their neighbours.
    return cells.root.level <= HIGHEST_LEVEL
        && TreeQueries.occupiedSquares(cells.root, 6) < bytes / BYTES_A_TILE / 8;
  }

  public boolean isHalfFull() {
    return (long) tiles.all().size() * BYTES_A_TILE > bytes / 2;
  }

  /** Returns how many cells changed in a busy tile in the last round, on average. */
  public int churn() {
    int changes = 0;
    int sampled = 0;
    for (int i = 0; i < listed.size(); i += 1 + listed.size() / TILES_A_SHARE) {
      changes += listed.get(i).changes();
      sampled++;
    }
    return changes / Math.max(1, sampled);
  }

  @Override
  public Cells cells() {
    return tiles.cells();
  }

  @Override
  public BigInteger advance(BigInteger most) {
    if (most.compareTo(ROUND) < 0) {
      step(most.intValue());
      return most;
    }
    long rounds = most.bitLength() < 32 ? most.longValue() / Tile.RIM : Integer.MAX_VALUE;
    long done = 0;
    for (int work = 0; done < rounds && work < TILES_A_STINT; work += listed.size()) {
      step(Tile.RIM);
      done++;
      if (listed.isEmpty()) {
        return most.subtract(most.mod(ROUND));
      }
    }
    return BigInteger.valueOf(done * Tile.RIM);
  }

  private void step(int generations) {
    if (generations != stride) {
      // What was settled for one stride need not be for another.
      stride = generations;
      for (Tile tile : new ArrayList<>(tiles.all())) {
        tile.disturbAsIfNew();
        listDisturbed(tile);
      }
    }
    List<Tile> due = listed;
    AtomicInteger taken = new AtomicInteger();
    if (due.size() < FEWEST_FOR_THREADS) {
      computeShares(due, taken, patches[0]);
    } else {
      Arrays.stream(patches).parallel().forEach(patch -> computeShares(due, taken, patch));
    }
    listed = new ArrayList<>(due.size());
    round++;
    for (Tile tile : due) {
      if (tile.disturbed != 0) {
        tile.flip();
        listDisturbed(tile);
      }
    }
    if (tiles.all().size() > sweepAt) {
      tiles.sweep(round);
      checkRoom();
      sweepAt = SMALLEST_SWEEP + tiles.all().size() * 5 / 4;
    }
  }

  private void checkRoom() {
    if ((long) tiles.all().size() * BYTES_A_TILE > bytes) {
      throw AutomatonException.outOfRoom("the tile engine", bytes);
    }
  }

  private void computeShares(List<Tile> due, AtomicInteger taken, Patch patch) {
    for (int from = taken.getAndAdd(TILES_A_SHARE);
        from < due.size();
        from = taken.getAndAdd(TILES_A_SHARE)) {
      for (int i = from; i < Math.min(due.size(), from + TILES_A_SHARE); i++) {
        compute(due.get(i), patch);
      }
    }
  }

  private void compute(Tile tile, Patch patch) {
    if (edges.crosses(tile)) {
      edges.compute(tile, patch, stride);
      return;
    }
    tile.gather(patch.rows());
    patch.step(Patch.SIDE, stride);
    tile.accept(patch.rows(), Tile.RIM - stride);
  }

  private void listDisturbed(Tile tile) {
    for (int rest = tile.disturbed; rest != 0; rest &= rest - 1) {
      int index = Integer.numberOfTrailingZeros(rest);
      Tile other = tile.around[index];
      if (other != null) {
        list(other);
      } else {
        listNew(tile.column + index % 3 - 1, tile.row + index / 3 - 1);
      }
    }
    if (tile.disturbed != 0 && edges.crosses(tile)) {
      edges.forEachAcross(tile, this::list);
    }
  }

  private void listNew(int column, int row) {
    if (edges.touchesGrid(column, row)) {
      list(tiles.obtain(column, row));
    }
  }

  private void list(Tile tile) {
    if (tile.listedFor != round) {
      tile.listedFor = round;
      listed.add(tile);
    }
  }
}
