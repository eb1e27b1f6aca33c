package io.gridcade.automata.tiles;

import static io.gridcade.automata.tiles.Tile.BANDS;
import static io.gridcade.automata.tiles.Tile.HEIGHT;
import static io.gridcade.automata.tiles.Tile.RIM;

import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.kernels.PlainOrVector;

/**
 * Computes the bands that are due, for one thread. Stretches of them lie end to end in a patch,
 * where each spoils only its own rim.
 */
final class TileStepper {
  static final PlainOrVector<BandCopier> COPIER = BandCopier.plainOrVector();

  private static final int MOST_STRETCHES = Patch.MOST_ROWS / (3 * RIM);

  final Patch patch;

  private final Tile[] owners = new Tile[MOST_STRETCHES];

  /** For each stretch in the patch, its bands with their rim. */
  private final int[] stretches = new int[MOST_STRETCHES];

  private final TileEdges edges;
  private int count;
  private int filled;
  private BandCopier copier = COPIER.now();
  private int copy;
  private int generations;
  private int parity;

  TileStepper(Patch patch, TileEdges edges) {
    this.patch = patch;
    this.edges = edges;
  }

  /** Begins a round, which reads the copy of the rows at some offset. */
  void begin(int readCopy, int stride, int firstParity) {
    copier = COPIER.now();
    copy = readCopy;
    generations = stride;
    parity = firstParity;
  }

  void compute(Tile[] tiles, int from, int to) {
    for (int i = from; i < to; i++) {
      Tile tile = tiles[i];
      int due = tile.due();
      tile.stale = 0;
      tile.changed = 0;
      for (int rest = due << 1 | due | due >> 1; rest != 0; ) {
        int stretch = Tile.firstStretch(rest);
        rest ^= stretch;
        boolean goesAlone = tile.crossesEdge && edges.actEveryGeneration();
        if (goesAlone || filled + RIM * Integer.bitCount(stretch) > Patch.MOST_ROWS) {
          flush();
        }
        gather(tile, stretch);
        if (goesAlone) {
          stepAlone(tile, stretch);
        }
      }
    }
    flush();
  }

  private void gather(Tile tile, int stretch) {
    int first = Integer.numberOfTrailingZeros(stretch);
    int end = first + Integer.bitCount(stretch);
    int top = filled;
    // The three rows of tiles share one call, which keeps the compiled code small.
    for (int band = first; band < end; ) {
      int tier = (band + BANDS - 1) / BANDS;
      int bands = Math.min(end, tier * BANDS + 1) - band;
      long[] west = rowsOf(tile, 3 * tier);
      long[] middle = rowsOf(tile, 3 * tier + 1);
      long[] east = rowsOf(tile, 3 * tier + 2);
      int at = filled;
      for (int source = copy + RIM * ((band + BANDS - 1) % BANDS);
          source < tile.rows.length;
          source += Tile.PLANE, at += Kernel.PLANE) {
        copier.gather(patch.rows(), at, west, middle, east, source, RIM * bands);
      }
      filled += RIM * bands;
      band += bands;
    }
    if (tile.crossesEdge) {
      edges.addAcross(tile, copy, RIM * first, RIM * end, patch.rows(), top);
    }
    owners[count] = tile;
    stretches[count++] = stretch;
  }

  private static long[] rowsOf(Tile beside, int index) {
    Tile tile = beside.around[index];
    return tile == null ? Tile.BLANK : tile.rows;
  }

  private void stepAlone(Tile tile, int stretch) {
    int top = RIM * Integer.numberOfTrailingZeros(stretch);
    for (int done = 1; done <= generations; done++) {
      patch.step(filled - 2 * (done - 1), 1, (parity + done - 1) % 2);
      edges.killOutside(tile, top + done, top + filled - done, patch.rows(), 0);
    }
    acceptAll();
  }

  private void flush() {
    if (count > 0) {
      patch.step(filled, generations, parity);
      acceptAll();
    }
  }

  private void acceptAll() {
    long[] rows = patch.rows();
    int top = RIM - generations;
    for (int i = 0; i < count; i++) {
      Tile tile = owners[i];
      int first = Integer.numberOfTrailingZeros(stretches[i]) + 1;
      int height = RIM * (Integer.bitCount(stretches[i]) - 2);
      if (tile.crossesEdge) {
        edges.killOutside(tile, RIM * first, RIM * first + height, rows, top);
      }
      long changed = 0;
      for (int row = RIM * (first - 1), at = top;
          row < tile.rows.length;
          row += Tile.PLANE, at += Kernel.PLANE) {
        changed |= copier.accept(rows, at, tile.rows, row + copy, row + HEIGHT - copy, height);
      }
      tile.changed |= changed << first;
      top += height + 2 * RIM;
    }
    count = 0;
    filled = 0;
  }
}
