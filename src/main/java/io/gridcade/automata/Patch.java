package io.gridcade.automata;

/**
 * A square of 64×64 cells to compute in. Each generation spoils one more cell at every edge. Not
 * safe for two threads.
 */
final class Patch {
  static final int SIDE = 64;

  private final Kernel kernel;
  private long[] rows = new long[SIDE + Kernel.SLACK];
  private long[] spare = new long[SIDE + Kernel.SLACK];

  Patch(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Returns the rows to fill, or to read after a step. */
  long[] rows() {
    return rows;
  }

  /**
   * Steps the first {@code count} rows. Each generation drops the top and bottom one, so what was
   * row {@code generations} ends as row 0.
   */
  void step(int count, int generations) {
    long[] from = rows;
    long[] to = spare;
    for (int generation = 1; generation <= generations; generation++) {
      kernel.step(from, to, count - 2 * generation);
      long[] done = to;
      to = from;
      from = done;
    }
    if (generations % 2 != 0) {
      rows = from;
      spare = to;
    }
  }
}
