package io.gridcade.automata.tiles;

import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Grid;
import java.util.Arrays;
import java.util.function.Consumer;

/** Computes the tiles whose patch crosses the edge of a bounded grid. */
final class TileEdges {
  private final Grid grid;
  private final TileMap tiles;

  TileEdges(Grid grid, TileMap tiles) {
    this.grid = grid;
    this.tiles = tiles;
  }

  boolean crosses(Tile tile) {
    return !grid.isEndless()
        && (inside(tile.left(), grid.width()) & inside(tile.top(), grid.height())) != -1;
  }

  boolean touchesGrid(int column, int row) {
    return (inside((long) column * Tile.SIDE - Tile.RIM, grid.width()) & Tile.INSIDE) != 0
        && (inside((long) row * Tile.SIDE - Tile.RIM, grid.height()) & Tile.INSIDE) != 0;
  }

  /** Returns which of the 64 coordinates from {@code start} on lie on a side of the grid. */
  private static long inside(long start, int side) {
    long first = Grid.first(side) - start;
    return side == 0 ? -1 : lowBits(first + side) & ~lowBits(first);
  }

  private static long lowBits(long count) {
    return count >= 64 ? -1 : (1L << Math.max(0, count)) - 1;
  }

  private static long wrap(long coordinate, int side) {
    return side == 0
        ? coordinate
        : Math.floorMod(coordinate - Grid.first(side), side) + Grid.first(side);
  }

  void compute(Tile tile, Patch patch, int generations) {
    if (grid.wraps()) {
      for (int y = 0; y < Patch.SIDE; y++) {
        patch.rows()[y] = wrappedRow(tile.left(), wrap(tile.top() + y, grid.height()));
      }
      patch.step(Patch.SIDE, generations);
      killOutside(tile, patch, generations);
    } else {
      tile.gather(patch.rows());
      for (int done = 0; done < generations; done++) {
        patch.step(Patch.SIDE - 2 * done, 1);
        killOutside(tile, patch, done + 1);
      }
    }
    tile.accept(patch.rows(), Tile.RIM - generations);
  }

  private void killOutside(Tile tile, Patch patch, int rowsDropped) {
    long columns = inside(tile.left(), grid.width());
    long rows = inside(tile.top() + rowsDropped, grid.height());
    for (int y = 0; y < Patch.SIDE; y++) {
      patch.rows()[y] &= columns & -((rows >>> y) & 1);
    }
  }

  private long wrappedRow(long left, long y) {
    long bits = 0;
    int filled = 0;
    while (filled < Patch.SIDE) {
      long x = wrap(left + filled, grid.width());
      int within = Math.floorMod(x, Tile.SIDE);
      long toEdge = grid.width() == 0 ? Tile.SIDE : Grid.first(grid.width()) + grid.width() - x;
      Tile tile = tiles.find(TileMap.indexOf(x), TileMap.indexOf(y));
      if (tile != null) {
        bits |= (tile.cells[Math.floorMod(y, Tile.SIDE)] >>> (Tile.RIM + within)) << filled;
      }
      filled += (int) Math.min(Tile.SIDE - within, toEdge);
    }
    return bits;
  }

  /** Passes on each tile that sees this one across the joined edges of a torus. */
  void forEachAcross(Tile tile, Consumer<Tile> action) {
    if (!grid.wraps()) {
      return;
    }
    for (int row : reached(tile.top(), grid.height())) {
      for (int column : reached(tile.left(), grid.width())) {
        action.accept(tiles.obtain(column, row));
      }
    }
  }

  private static int[] reached(long start, int side) {
    int[] indices = new int[Patch.SIDE];
    int count = 0;
    for (int i = 0; i < Patch.SIDE; i++) {
      int index = TileMap.indexOf(wrap(start + i, side));
      if (count == 0 || indices[count - 1] != index) {
        indices[count++] = index;
      }
    }
    return Arrays.copyOf(indices, count);
  }
}
