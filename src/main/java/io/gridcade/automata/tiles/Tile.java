package io.gridcade.automata.tiles;

import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.Patch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A square of the tile engine: 48 cells a side, which with a rim of 8 fills a {@link Patch}. Change
 * is followed by bands of 8 rows, so a patch has bands 0 to 7, of which 1 to 6 are the tile's own.
 */
final class Tile {
  static final int RIM = 8;
  static final int SIDE = Patch.SIDE - 2 * RIM;
  static final int BANDS = SIDE / RIM;
  static final int WHOLE_PATCH = 0xff;

  /** The columns of a row that are the tile's own. */
  static final long INSIDE = (-1L >>> (2 * RIM)) << RIM;

  private static final long[] BLANK = new long[SIDE * Byte.SIZE];

  final int column;
  final int row;

  /** The 3×3 tiles around this one, row by row; null where there is none. */
  final @Nullable Tile[] around = new Tile[9];

  /** The rows of one plane after another. */
  long[] cells;

  long[] next;

  /**
   * The bands in which {@link #cells} and {@link #next} differ, a byte each for what the tiles to
   * the west, in this column and to the east can see.
   */
  int changed;

  /**
   * The bands of the patch that differ from a round ago. A tile with any is on the list to compute.
   */
  int stale;

  boolean crossesEdge;

  Tile(int column, int row, int depth) {
    this.column = column;
    this.row = row;
    this.cells = new long[SIDE * depth];
    this.next = new long[cells.length];
  }

  /** Returns the x of the first column of this tile's patch. */
  long left() {
    return (long) column * SIDE - RIM;
  }

  long top() {
    return (long) row * SIDE - RIM;
  }

  /** Computes the bands that a stale one can reach. The others come out as they did a round ago. */
  void compute(Patch patch, int generations, int parity) {
    int first = Math.max(1, Integer.numberOfTrailingZeros(stale) - 1);
    int last = Math.min(BANDS, Integer.SIZE - Integer.numberOfLeadingZeros(stale));
    gather(patch.rows(), first - 1, last + 1);
    patch.step(RIM * (last - first + 3), generations, parity);
    accept(patch.rows(), RIM - generations, first, last);
  }

  /** Fills the start of a patch with some bands of the tile and its rim. */
  void gather(long[] patch, int first, int last) {
    int from = Math.max(1, first);
    for (int plane = 0; plane * SIDE < cells.length; plane++) {
      int at = plane * Kernel.PLANE - RIM * first;
      int source = plane * SIDE;
      if (first == 0) {
        gather(patch, at, 0, source + SIDE - RIM, RIM);
      }
      gather(
          patch,
          at + RIM * from,
          3,
          source + RIM * (from - 1),
          RIM * (Math.min(BANDS, last) - from + 1));
      if (last > BANDS) {
        gather(patch, at + RIM * last, 6, source, RIM);
      }
    }
  }

  private void gather(long[] patch, int at, int westIndex, int from, int count) {
    long[] west = cellsOf(westIndex);
    long[] middle = cellsOf(westIndex + 1);
    long[] east = cellsOf(westIndex + 2);
    for (int i = 0; i < count; i++) {
      patch[at + i] = (west[from + i] >>> SIDE) | middle[from + i] | (east[from + i] << SIDE);
    }
  }

  private long[] cellsOf(int index) {
    Tile tile = around[index];
    return tile == null ? BLANK : tile.cells;
  }

  /** Takes the next cells of some bands from a patch, and notes which tiles will notice. */
  void accept(long[] patch, int offset, int first, int last) {
    int seen = 0;
    for (int plane = 0; plane * SIDE < cells.length; plane++) {
      for (int band = first; band <= last; band++) {
        long changes =
            acceptBand(
                patch,
                plane * Kernel.PLANE + offset + RIM * (band - first),
                plane * SIDE + RIM * (band - 1));
        seen |= sides(changes) << band;
      }
    }
    changed = seen;
    for (int at = 0; seen != 0 && at < cells.length; at += SIDE) {
      System.arraycopy(cells, at, next, at, RIM * (first - 1));
      System.arraycopy(cells, at + RIM * last, next, at + RIM * last, SIDE - RIM * last);
    }
  }

  private long acceptBand(long[] patch, int from, int to) {
    long changes = 0;
    for (int i = 0; i < RIM; i++) {
      long rowOfCells = patch[from + i] & INSIDE;
      changes |= rowOfCells ^ cells[to + i];
      next[to + i] = rowOfCells;
    }
    return changes;
  }

  /** Has no branches, which chaos would make unpredictable. */
  private static int sides(long changes) {
    long west = -(changes & 0xffL << RIM) >>> 63;
    long east = -(changes >>> SIDE) >>> 63;
    return (int) (west | -changes >>> 63 << 8 | east << 16);
  }

  /** Notes which tiles can see a cell of this one that is not 0. */
  void changeAsIfNew() {
    changed = 0;
    for (int at = 0; at < cells.length; at++) {
      changed |= sides(cells[at]) << (1 + at % SIDE / RIM);
    }
  }

  void flip() {
    long[] old = cells;
    cells = next;
    next = old;
  }

  boolean isEmpty() {
    return Arrays.equals(cells, 0, cells.length, BLANK, 0, cells.length);
  }

  int changes() {
    int count = 0;
    for (int at = 0; changed != 0 && at < cells.length; at++) {
      count += Long.bitCount(cells[at] ^ next[at]);
    }
    return count;
  }
}
