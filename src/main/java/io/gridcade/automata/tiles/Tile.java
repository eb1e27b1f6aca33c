package io.gridcade.automata.tiles;

import io.gridcade.automata.kernels.Patch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square of the tile engine: 48 cells a side, which with a rim of 8 fills a {@link Patch}. */
final class Tile {
  static final int RIM = 8;
  static final int SIDE = Patch.SIDE - 2 * RIM;

  /** The columns of a row that are the tile's own. */
  static final long INSIDE = (-1L >>> (2 * RIM)) << RIM;

  /** The index in {@link #around} of the tile itself. */
  static final int SELF = 4;

  static final long[] BLANK = new long[SIDE];

  private static final long WEST_STRIP = 0xffL << RIM;
  private static final long EAST_STRIP = 0xffL << SIDE;

  final int column;
  final int row;

  /** The 3×3 tiles around this one, row by row; null where there is none. */
  final @Nullable Tile[] around = new Tile[9];

  long[] cells = new long[SIDE];
  long[] next = new long[SIDE];

  /** Which of {@link #around} can see a difference between {@link #cells} and {@link #next}. */
  int disturbed;

  /** The last round for which the tile was put on the list to compute. */
  long listedFor = -1;

  Tile(int column, int row) {
    this.column = column;
    this.row = row;
  }

  /** Returns the x of the first column of this tile's patch. */
  long left() {
    return (long) column * SIDE - RIM;
  }

  long top() {
    return (long) row * SIDE - RIM;
  }

  /** Fills a patch with the tile and its rim. */
  void gather(long[] patch) {
    gather(patch, 0, 0, SIDE - RIM, RIM);
    gather(patch, RIM, 3, 0, SIDE);
    gather(patch, RIM + SIDE, 6, 0, RIM);
  }

  private void gather(long[] patch, int at, int band, int from, int count) {
    long[] west = cellsOf(band);
    long[] middle = cellsOf(band + 1);
    long[] east = cellsOf(band + 2);
    for (int i = 0; i < count; i++) {
      patch[at + i] = (west[from + i] >>> SIDE) | middle[from + i] | (east[from + i] << SIDE);
    }
  }

  private long[] cellsOf(int index) {
    Tile tile = around[index];
    return tile == null ? BLANK : tile.cells;
  }

  /** Takes the next cells from a patch, and notes which tiles will notice. */
  void accept(long[] patch, int offset) {
    long north = accept(patch, offset, 0, RIM);
    long middle = accept(patch, offset, RIM, SIDE - RIM);
    long south = accept(patch, offset, SIDE - RIM, SIDE);
    disturbed = band(north) | (band(north | middle | south) << 3) | (band(south) << 6);
  }

  private long accept(long[] patch, int offset, int from, int to) {
    long changes = 0;
    for (int i = from; i < to; i++) {
      long row = patch[offset + i] & INSIDE;
      changes |= row ^ cells[i];
      next[i] = row;
    }
    return changes;
  }

  private static int band(long changes) {
    return ((changes & WEST_STRIP) != 0 ? 1 : 0)
        | (changes != 0 ? 2 : 0)
        | ((changes & EAST_STRIP) != 0 ? 4 : 0);
  }

  /** Notes which tiles can see a living cell of this one. */
  void disturbAsIfNew() {
    long[] living = cells;
    cells = BLANK;
    accept(living, 0);
    cells = living;
  }

  void flip() {
    long[] old = cells;
    cells = next;
    next = old;
  }

  boolean isEmpty() {
    return Arrays.equals(cells, BLANK);
  }

  int changes() {
    int count = 0;
    for (int y = 0; y < SIDE; y++) {
      count += Long.bitCount(cells[y] ^ next[y]);
    }
    return count;
  }
}
