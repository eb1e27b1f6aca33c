package io.gridcade.automata.tiles;

import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Grid;
import java.util.Arrays;
import java.util.function.Consumer;

/** Computes the tiles whose patch crosses the edge of a bounded grid. */
final class TileEdges {
  private final Grid grid;
  private final int depth;
  private final TileMap tiles;

  /**
   * Receives a place in a patch that lies just outside the grid, and the cell that is seen there.
   */
  private interface RimVisitor {
    void visit(int x, int y, long sourceX, long sourceY);
  }

  TileEdges(Grid grid, int depth, TileMap tiles) {
    this.grid = grid;
    this.depth = depth;
    this.tiles = tiles;
  }

  static boolean crosses(Tile tile, Grid grid) {
    return (inside(tile.left(), grid.width()) & inside(tile.top(), grid.height())) != -1;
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

  /** A twisted grid must be stepped one generation at a time. */
  void compute(Tile tile, Patch patch, int generations, int parity) {
    if (grid.wraps() && !grid.isTwisted()) {
      for (int plane = 0; plane < depth; plane++) {
        for (int y = 0; y < Patch.SIDE; y++) {
          patch.rows()[plane * Kernel.PLANE + y] =
              wrappedRow(plane, tile.left(), Grid.wrap(tile.top() + y, grid.height()));
        }
      }
      patch.step(Patch.SIDE, generations, parity);
      killOutside(tile, patch, generations);
    } else {
      tile.gather(patch.rows(), 0, 0, Tile.BANDS + 1);
      forEachOnTwistedRim(
          tile,
          (x, y, sourceX, sourceY) -> {
            for (int plane = 0; plane < depth; plane++) {
              patch.rows()[plane * Kernel.PLANE + y] |=
                  (tiles.cellsFrom(plane, sourceX, sourceY) & 1) << x;
            }
          });
      for (int done = 0; done < generations; done++) {
        patch.step(Patch.SIDE - 2 * done, 1, (parity + done) % 2);
        killOutside(tile, patch, done + 1);
      }
    }
    tile.accept(patch.rows(), Tile.RIM - generations, 1, Tile.BANDS);
  }

  private void killOutside(Tile tile, Patch patch, int rowsDropped) {
    long columns = inside(tile.left(), grid.width());
    long rows = inside(tile.top() + rowsDropped, grid.height());
    for (int plane = 0; plane < depth; plane++) {
      for (int y = 0; y < Patch.SIDE; y++) {
        patch.rows()[plane * Kernel.PLANE + y] &= columns & -((rows >>> y) & 1);
      }
    }
  }

  private long wrappedRow(int plane, long left, long y) {
    long bits = 0;
    int filled = 0;
    while (filled < Patch.SIDE) {
      long x = Grid.wrap(left + filled, grid.width());
      long toEdge = grid.width() == 0 ? Tile.SIDE : Grid.first(grid.width()) + grid.width() - x;
      bits |= tiles.cellsFrom(plane, x, y) << filled;
      filled += (int) Math.min(Tile.SIDE - Math.floorMod(x, Tile.SIDE), toEdge);
    }
    return bits;
  }

  private void forEachOnTwistedRim(Tile tile, RimVisitor visitor) {
    if (!grid.isTwisted()) {
      return;
    }
    long columns = inside(tile.left(), grid.width());
    long rows = inside(tile.top(), grid.height());
    long nearColumns = widened(columns & Tile.INSIDE);
    for (long restOfRows = widened(rows & Tile.INSIDE);
        restOfRows != 0;
        restOfRows &= restOfRows - 1) {
      int y = Long.numberOfTrailingZeros(restOfRows);
      for (long rest = (rows >>> y & 1) == 0 ? nearColumns : nearColumns & ~columns;
          rest != 0;
          rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        long source = grid.source(tile.left() + x, tile.top() + y);
        visitor.visit(x, y, LongMap.x(source), LongMap.y(source));
      }
    }
  }

  private static long widened(long places) {
    return places | places << 1 | places >>> 1;
  }

  /** Passes on each tile that sees this one across joined edges, perhaps more than once. */
  void forEachAcross(Tile tile, Consumer<Tile> action) {
    if (grid.isTwisted()) {
      forEachOnTwistedRim(
          tile,
          (x, y, sourceX, sourceY) ->
              action.accept(tiles.obtain(TileMap.indexOf(sourceX), TileMap.indexOf(sourceY))));
    } else if (grid.wraps()) {
      for (int row : reached(tile.top(), grid.height())) {
        for (int column : reached(tile.left(), grid.width())) {
          action.accept(tiles.obtain(column, row));
        }
      }
    }
  }

  private static int[] reached(long start, int side) {
    int[] indices = new int[Patch.SIDE];
    int count = 0;
    for (int i = 0; i < Patch.SIDE; i++) {
      int index = TileMap.indexOf(Grid.wrap(start + i, side));
      if (count == 0 || indices[count - 1] != index) {
        indices[count++] = index;
      }
    }
    return Arrays.copyOf(indices, count);
  }
}
