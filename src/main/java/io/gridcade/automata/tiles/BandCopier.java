package io.gridcade.automata.tiles;

import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.PlainOrVector;
import io.gridcade.automata.kernels.VectorSupport;

/** Moves whole bands of rows between tiles and a patch. This class does it a row at a time. */
class BandCopier {
  /** The columns of a tile that its western neighbour sees. */
  static final long WEST_STRIP = 0xffL << Tile.RIM;

  /** Fills rows of a patch from those of three tiles side by side. */
  void gather(long[] patch, int at, long[] west, long[] middle, long[] east, int from, int rows) {
    for (int i = 0; i < rows; i++) {
      patch[at + i] =
          (west[from + i] >>> Tile.WIDTH) | middle[from + i] | (east[from + i] << Tile.WIDTH);
    }
  }

  /**
   * Copies rows of a patch into a tile's, and returns their {@link Tile#changed}, from bit 0.
   *
   * @param old where the rows of a round ago begin
   */
  long accept(long[] patch, int at, long[] tile, int old, int to, int rows) {
    long changed = 0;
    for (int row = 0; row < rows; row += Tile.RIM) {
      long changes = 0;
      for (int i = row; i < row + Tile.RIM; i++) {
        long inside = patch[at + i] & Tile.INSIDE;
        changes |= inside ^ tile[old + i];
        tile[to + i] = inside;
      }
      changed |= sides(changes) << (row / Tile.RIM);
    }
    return changed;
  }

  /**
   * Returns which tiles of a row can see some changed columns. It has no branches, which chaos
   * would make unpredictable.
   */
  static long sides(long changes) {
    long west = -(changes & WEST_STRIP) >>> 63;
    long east = -(changes >>> Tile.WIDTH) >>> 63;
    return west | ((-changes >>> 63) << Tile.SIDE_BITS) | (east << (2 * Tile.SIDE_BITS));
  }

  static PlainOrVector<BandCopier> plainOrVector() {
    long[] rows = new long[Kernel.PLANE];
    return new PlainOrVector<>(
        new BandCopier(),
        () ->
            VectorSupport.instance(
                BandCopier.class.getPackageName() + ".VectorBandCopier", BandCopier.class),
        (bands, count) -> {
          int whole = Math.min(Tile.HEIGHT, Math.max(Tile.RIM, count));
          bands.gather(rows, 0, rows, rows, rows, Tile.HEIGHT, whole);
          rows[rows.length - 1] = bands.accept(rows, 0, rows, Tile.HEIGHT, Tile.PLANE, whole);
        });
  }
}
