package io.gridcade.automata;

import java.util.ArrayList;
import java.util.List;

/**
 * Steps a sparse set of tiles, eight generations to a round. A tile whose patch is the same as a
 * round ago is skipped, which covers all that is still or of period 2, 4 or 8.
 */
final class TileEngine {
  private static final int SMALLEST_SWEEP = 256;

  private final TileMap tiles = new TileMap();
  private final TileEdges edges;
  private final Patch patch = new Patch(new LifeKernel());
  private List<Tile> listed = new ArrayList<>();
  private long round;
  private int stride;
  private int sweepAt = SMALLEST_SWEEP;

  TileEngine(Cells cells, Grid grid) {
    edges = new TileEdges(grid, tiles);
    cells.forEach(Node.LEAF_LEVEL, tiles::add);
  }

  Cells cells() {
    return tiles.cells();
  }

  void advance(long generations) {
    for (long left = generations; left > 0; left -= stride) {
      Interrupts.check();
      step((int) Math.min(left, Tile.RIM));
    }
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
    for (Tile tile : due) {
      compute(tile);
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
      sweepAt = SMALLEST_SWEEP + tiles.all().size() * 3 / 2;
    }
  }

  private void compute(Tile tile) {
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
      int column = tile.column + index % 3 - 1;
      int row = tile.row + index / 3 - 1;
      if (other != null) {
        list(other);
      } else if (edges.touchesGrid(column, row)) {
        list(tiles.obtain(column, row));
      }
    }
    if (tile.disturbed != 0) {
      edges.forEachAcross(tile, this::list);
    }
  }

  private void list(Tile tile) {
    if (tile.listedFor != round) {
      tile.listedFor = round;
      listed.add(tile);
    }
  }
}
