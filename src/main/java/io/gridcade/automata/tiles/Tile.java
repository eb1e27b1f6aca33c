package io.gridcade.automata.tiles;

import io.gridcade.automata.kernels.Patch;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of the tile engine's grid, which with a rim of 8 is as wide as a {@link Patch}. Change is
 * followed by bands of 8 rows. Bands 1 to {@link #BANDS} are the tile's own, with one of rim above
 * and one below, and a set of them is the bits of a number.
 *
 * <p>A tile has two copies of its rows, which all tiles use by turns: a round reads one and writes
 * the other. They differ only in the bands that changed in the last round, and those are due in the
 * next, so nothing is ever copied from one to the other.
 */
final class Tile {
  static final int RIM = 8;
  static final int WIDTH = Patch.SIDE - 2 * RIM;
  static final int BANDS = 16;
  static final int HEIGHT = BANDS * RIM;
  static final int WITH_RIM = (1 << (BANDS + 2)) - 1;

  /** The columns of a row that are the tile's own. */
  static final long INSIDE = (-1L >>> (2 * RIM)) << RIM;

  /** How far apart the three sets of bands lie in {@link #changed}. */
  static final int SIDE_BITS = 21;

  /** How far apart the planes lie in {@link #rows}. */
  static final int PLANE = 2 * HEIGHT;

  static final long[] BLANK = new long[PLANE * Byte.SIZE];

  int column;
  int row;

  /** Its place in the list of all tiles. */
  int index;

  /** The 3×3 tiles around this one, row by row; null where there is none. */
  final @Nullable Tile[] around = new Tile[9];

  /** For one plane after another, the two copies. */
  final long[] rows;

  /**
   * The bands that changed in the last round: those that the tiles to the west can see, then all,
   * and then those that the tiles to the east can see.
   */
  long changed;

  /** The bands, with the rim, that differ from a round ago. A tile with any is due. */
  int stale;

  /** Its own bands that have a row on the grid. */
  int onGrid;

  boolean crossesEdge;

  /** What it sees across the edges of a torus. */
  List<TileEdges.Piece> across = List.of();

  /** The cells of the first plane in each band, but for those that are {@link #uncounted}. */
  final int[] populations = new int[BANDS + 2];

  int population;
  int occupied;
  int uncounted;

  Tile(int depth) {
    rows = new long[PLANE * depth];
  }

  static int columnOf(long x) {
    return Math.toIntExact(Math.floorDiv(x, WIDTH));
  }

  static int rowOf(long y) {
    return Math.toIntExact(Math.floorDiv(y, HEIGHT));
  }

  /** Returns the x at which the rim of a column of tiles begins, which is bit 0 of their rows. */
  static long left(int column) {
    return (long) column * WIDTH - RIM;
  }

  /** Returns the y at which the rim of a row of tiles begins. */
  static long top(int row) {
    return (long) row * HEIGHT - RIM;
  }

  long left() {
    return left(column);
  }

  long top() {
    return top(row);
  }

  /** Returns the first bands of a set, up to the first gap. */
  static int firstStretch(int bands) {
    return bands & ~(bands + Integer.lowestOneBit(bands));
  }

  /** Returns the bands that a stale one can reach. The rest come out as a round ago. */
  int due() {
    return (stale << 1 | stale | stale >> 1) & onGrid;
  }

  int changedBands() {
    return (int) (changed >> SIDE_BITS) & WITH_RIM;
  }

  /** Notes which tiles can see a cell that is not 0 in one of the copies. */
  void changeAsIfNew(int copy) {
    changed = 0;
    for (int band = 0; band < BANDS; band++) {
      long any = 0;
      for (int at = copy + RIM * band; at < rows.length; at += PLANE) {
        for (int y = 0; y < RIM; y++) {
          any |= rows[at + y];
        }
      }
      changed |= BandCopier.sides(any) << (1 + band);
    }
  }

  boolean isEmpty() {
    return Arrays.equals(rows, 0, rows.length, BLANK, 0, rows.length);
  }

  /** Returns how many cells changed in the last round. */
  int changes() {
    int count = 0;
    for (int plane = 0; changed != 0 && plane < rows.length; plane += PLANE) {
      for (int at = plane; at < plane + HEIGHT; at++) {
        count += Long.bitCount(rows[at] ^ rows[at + HEIGHT]);
      }
    }
    return count;
  }
}
