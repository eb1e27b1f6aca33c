package io.gridcade.automata.tiles;

import static io.gridcade.automata.tiles.Tile.RIM;

import com.google.common.primitives.Longs;
import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * What the edges of a bounded grid do to the tiles whose rim crosses them. A tile's columns and
 * rows are counted from the start of its rim.
 */
final class TileEdges {
  private static final int ROWS = Tile.HEIGHT + 2 * RIM;

  private final Grid grid;
  private final int depth;
  private final TileMap tiles;

  /**
   * Receives a place of a tile that lies just outside the grid, and the cell that is seen there.
   */
  private interface RimVisitor {
    void visit(int x, int y, long sourceX, long sourceY);
  }

  /** Columns or rows that a tile sees from {@code at} on, and that another has at {@code from}. */
  private record Span(int tile, int from, int at, int length, boolean isAcross) {}

  /** A rectangle that a tile sees across the edge of a torus. */
  record Piece(Span columns, Span rows) {}

  TileEdges(Grid grid, int depth, TileMap tiles) {
    this.grid = grid;
    this.depth = depth;
    this.tiles = tiles;
  }

  /** Tells a tile how it lies on a grid. */
  static void place(Tile tile, Grid grid) {
    int top = firstInside(tile.top(), ROWS, grid.height());
    int bottom = endInside(tile.top(), ROWS, grid.height());
    tile.onGrid =
        (int) (lowBits((bottom + RIM - 1) / RIM) & ~lowBits(top / RIM)) & (Tile.WITH_RIM >> 2 << 1);
    tile.crossesEdge = bottom - top < ROWS || columnsInside(tile.left(), grid) != -1;
    tile.across = tile.crossesEdge && isTorus(grid) ? pieces(tile, grid) : List.of();
  }

  private static boolean isTorus(Grid grid) {
    return grid.wraps() && !grid.isTwisted();
  }

  /** Returns whether cells beyond the edge must be killed after each generation of a round. */
  boolean actEveryGeneration() {
    return !isTorus(grid);
  }

  boolean touchesGrid(int column, int row) {
    long top = Tile.top(row) + RIM;
    return (columnsInside(Tile.left(column), grid) & Tile.INSIDE) != 0
        && firstInside(top, Tile.HEIGHT, grid.height())
            < endInside(top, Tile.HEIGHT, grid.height());
  }

  /** Returns the first of some coordinates, counted from 0, that lies on a side of the grid. */
  private static int firstInside(long start, int count, int side) {
    return side == 0 ? 0 : (int) Longs.constrainToRange(Grid.first(side) - start, 0, count);
  }

  private static int endInside(long start, int count, int side) {
    return side == 0
        ? count
        : (int) Longs.constrainToRange(Grid.first(side) + side - start, 0, count);
  }

  private static long columnsInside(long left, Grid grid) {
    return lowBits(endInside(left, Patch.SIDE, grid.width()))
        & ~lowBits(firstInside(left, Patch.SIDE, grid.width()));
  }

  private static long lowBits(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }

  private static List<Piece> pieces(Tile tile, Grid grid) {
    List<Piece> pieces = new ArrayList<>();
    List<Span> columns = spans(tile.left(), grid.width(), true);
    for (Span rows : spans(tile.top(), grid.height(), false)) {
      for (Span column : columns) {
        if (rows.isAcross || column.isAcross) {
          pieces.add(new Piece(column, rows));
        }
      }
    }
    return pieces;
  }

  /** Divides the columns or rows that a tile needs by where they come from. */
  private static List<Span> spans(long start, int side, boolean areColumns) {
    int own = areColumns ? Tile.WIDTH : Tile.HEIGHT;
    int end = endInside(start + RIM, own, side) + 2 * RIM;
    List<Span> spans = new ArrayList<>();
    for (int at = firstInside(start + RIM, own, side); at < end; ) {
      long source = Grid.wrap(start + at, side);
      int tile = areColumns ? Tile.columnOf(source) : Tile.rowOf(source);
      int from = (int) (source - (areColumns ? Tile.left(tile) : Tile.top(tile)));
      long toEdge = side == 0 ? own : Grid.first(side) + side - source;
      int length = (int) Longs.min(RIM + own - from, toEdge, end - at);
      spans.add(new Span(tile, from, at, length, source != start + at));
      at += length;
    }
    return spans;
  }

  /**
   * Adds what a tile sees across joined edges to some of its rows, which begin at a patch's row.
   */
  void addAcross(Tile tile, int copy, int from, int to, long[] patch, int top) {
    for (Piece piece : tile.across) {
      int first = Math.max(from, piece.rows.at);
      int count = Math.min(to, piece.rows.at + piece.rows.length) - first;
      Tile source = count > 0 ? tiles.find(piece.columns.tile, piece.rows.tile) : null;
      for (int plane = 0; source != null && plane < depth; plane++) {
        addColumns(
            source.rows,
            plane * Tile.PLANE + copy + piece.rows.from - RIM + first - piece.rows.at,
            piece.columns,
            patch,
            plane * Kernel.PLANE + top + first - from,
            count);
      }
    }
    if (grid.isTwisted()) {
      forEachOnRim(
          tile,
          from,
          to,
          (x, y, sourceX, sourceY) -> {
            for (int plane = 0; plane < depth; plane++) {
              patch[plane * Kernel.PLANE + top + y - from] |=
                  tiles.cellAt(plane, sourceX, sourceY) << x;
            }
          });
    }
  }

  private static void addColumns(
      long[] source, int from, Span columns, long[] patch, int to, int count) {
    long mask = lowBits(columns.length) << columns.at;
    int shift = columns.at - columns.from;
    for (int y = 0; y < count; y++) {
      patch[to + y] |= Long.rotateLeft(source[from + y], shift) & mask;
    }
  }

  /** Kills what lies outside the grid in some of a tile's rows, which begin at a patch's row. */
  void killOutside(Tile tile, int from, int to, long[] patch, int top) {
    long columns = columnsInside(tile.left(), grid);
    int first = firstInside(tile.top() + from, to - from, grid.height());
    int end = endInside(tile.top() + from, to - from, grid.height());
    for (int at = top; at < depth * Kernel.PLANE; at += Kernel.PLANE) {
      for (int y = 0; y < to - from; y++) {
        patch[at + y] &= y >= first && y < end ? columns : 0;
      }
    }
  }

  private void forEachOnRim(Tile tile, int from, int to, RimVisitor visitor) {
    long columns = columnsInside(tile.left(), grid);
    long own = columns & Tile.INSIDE;
    long near = own | own << 1 | own >>> 1;
    int first = firstInside(tile.top(), ROWS, grid.height());
    int end = endInside(tile.top(), ROWS, grid.height());
    int last = Math.min(to - 1, Math.min(end, ROWS - RIM));
    for (int y = Math.max(from, Math.max(first, RIM) - 1); y <= last; y++) {
      for (long rest = y >= first && y < end ? near & ~columns : near;
          rest != 0;
          rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        long source = grid.source(tile.left() + x, tile.top() + y);
        visitor.visit(x, y, LongMap.x(source), LongMap.y(source));
      }
    }
  }

  /** Tells the tiles that see a changed one across joined edges. Each sees it as it sees them. */
  void markAcross(Tile tile) {
    for (Piece piece : tile.across) {
      // The bands of two tiles need not be in line.
      int rows = piece.rows.from - piece.rows.at;
      int bands =
          shifted(tile.changedBands(), Math.floorDiv(rows, RIM))
              | shifted(tile.changedBands(), Math.floorDiv(rows + RIM - 1, RIM));
      if (bands != 0) {
        tiles.markStale(tiles.obtain(piece.columns.tile, piece.rows.tile), bands);
      }
    }
    if (grid.isTwisted()) {
      forEachOnRim(
          tile,
          0,
          ROWS,
          (x, y, sourceX, sourceY) ->
              tiles.markStale(
                  tiles.obtain(Tile.columnOf(sourceX), Tile.rowOf(sourceY)), Tile.WITH_RIM));
    }
  }

  private static int shifted(int bands, int down) {
    return (down < 0 ? bands >> -down : bands << down) & Tile.WITH_RIM;
  }
}
