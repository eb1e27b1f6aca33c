package io.gridcade.automata.tiles;

import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.rules.Grid;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The tiles that exist, each linked to its neighbours, and which of them are due. */
final class TileMap {
  private static final Comparator<Tile> READING_ORDER =
      (one, other) ->
          one.row == other.row
              ? Integer.compare(one.column, other.column)
              : Integer.compare(one.row, other.row);

  private final LongMap<Tile> byPlace = new LongMap<>();

  /** Empty tiles to use again, since every ship keeps leaving some behind and needing others. */
  private final Deque<Tile> dropped = new ArrayDeque<>();

  private final int depth;
  private final Grid grid;
  private Tile[] all = new Tile[Long.SIZE];
  private int size;

  /** A bit for each tile that is due. Taken in order, a tile finds its neighbour in the cache. */
  private long[] due = new long[1];

  private int dueCount;
  private int copy;

  /** The columns and rows between which all tiles have ever lain. */
  int firstColumn = Integer.MAX_VALUE;

  int lastColumn = Integer.MIN_VALUE;
  int firstRow = Integer.MAX_VALUE;
  int lastRow = Integer.MIN_VALUE;

  TileMap(int depth, Grid grid) {
    this.depth = depth;
    this.grid = grid;
  }

  int size() {
    return size;
  }

  Tile at(int index) {
    return all[index];
  }

  /** Returns where in a tile's rows the present cells begin. */
  int copy() {
    return copy;
  }

  /** Makes what a round has written the present cells. */
  void flip() {
    copy = Tile.HEIGHT - copy;
  }

  int dueCount() {
    return dueCount;
  }

  void markStale(Tile tile, int bands) {
    dueCount += (tile.stale - 1) >>> 31;
    tile.stale |= bands;
    due[tile.index >> 6] |= 1L << tile.index;
  }

  /** Lists the tiles that are due, which the caller must compute. */
  void takeDue(Tile[] list) {
    int count = 0;
    for (int word = 0; count < dueCount; word++) {
      for (long rest = due[word]; rest != 0; rest &= rest - 1) {
        list[count++] = all[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
      }
      due[word] = 0;
    }
    dueCount = 0;
  }

  @Nullable Tile find(int column, int row) {
    return byPlace.get(LongMap.key(column, row));
  }

  Tile obtain(int column, int row) {
    Tile tile = find(column, row);
    return tile == null ? create(column, row) : tile;
  }

  private Tile create(int column, int row) {
    Tile tile = dropped.isEmpty() ? new Tile(depth) : dropped.pop();
    tile.column = column;
    tile.row = row;
    firstColumn = Math.min(firstColumn, column);
    lastColumn = Math.max(lastColumn, column);
    firstRow = Math.min(firstRow, row);
    lastRow = Math.max(lastRow, row);
    TileEdges.place(tile, grid);
    enter(tile);
    for (int index = 0; index < 9; index++) {
      Tile other = find(column + index % 3 - 1, row + index / 3 - 1);
      tile.around[index] = other;
      if (other != null) {
        other.around[8 - index] = tile;
      }
    }
    return tile;
  }

  private void enter(Tile tile) {
    if (size == all.length) {
      all = Arrays.copyOf(all, 2 * size);
      due = Arrays.copyOf(due, 2 * due.length);
    }
    byPlace.put(LongMap.key(tile.column, tile.row), tile);
    tile.index = size;
    all[size++] = tile;
    due[tile.index >> 6] |= tile.stale == 0 ? 0 : 1L << tile.index;
  }

  /** Drops the empty tiles that are not due, and sorts the rest. A missing tile counts as empty. */
  void sweep() {
    Tile[] before = Arrays.copyOf(all, size);
    Arrays.sort(before, READING_ORDER);
    size = 0;
    Arrays.fill(due, 0);
    byPlace.clear();
    for (Tile tile : before) {
      if (tile.stale != 0 || !tile.isEmpty()) {
        enter(tile);
      } else {
        drop(tile);
      }
    }
  }

  private void drop(Tile tile) {
    dropped.push(tile);
    for (int index = 0; index < 9; index++) {
      Tile other = tile.around[index];
      if (other != null) {
        other.around[8 - index] = null;
      }
    }
  }

  /**
   * Adds a square that lies within one tile. Its bands must be made stale before the next round.
   */
  void add(int plane, Node square, long x, long y) {
    Tile tile = obtain(Tile.columnOf(x), Tile.rowOf(y));
    square.copyTo(tile.rows, (int) (x - tile.left()), indexOf(tile, plane, y));
    tile.uncounted = tile.onGrid;
  }

  private int indexOf(Tile tile, int plane, long y) {
    return plane * Tile.PLANE + copy + (int) (y - tile.top()) - Tile.RIM;
  }

  /** Returns a cell of a plane, as 0 or 1. */
  long cellAt(int plane, long x, long y) {
    Tile tile = find(Tile.columnOf(x), Tile.rowOf(y));
    return tile == null ? 0 : tile.rows[indexOf(tile, plane, y)] >>> (x - tile.left()) & 1;
  }

  CellStates states() {
    return CellStates.ofPlanes(depth, this::cells);
  }

  private Cells cells(int plane) {
    CellsBuilder builder = new CellsBuilder();
    for (int index = 0; index < size; index++) {
      Tile tile = all[index];
      for (int y = 0; y < Tile.HEIGHT; y += 1 << CellsBuilder.BLOCK_LEVEL) {
        builder.addRows(
            tile.left(), tile.top() + Tile.RIM + y, tile.rows, plane * Tile.PLANE + copy + y);
      }
    }
    return builder.build();
  }
}
