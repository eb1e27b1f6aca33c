package io.gridcade.automata.kernels;

import io.gridcade.automata.rules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * A square of 64×64 cells to compute in. Each generation spoils one more cell at every edge. Not
 * safe for two threads.
 */
public final class Patch {
  public static final int SIDE = 64;

  /** After this many steps the work is long enough to repay warming the vector kernel. */
  private static final int STEPS_BEFORE_VECTORS = 50_000;

  /** Null for B3/S23, whose kernel can change at any time. */
  private final @Nullable Kernel ownKernel;

  private int steps;
  private long[] rows = new long[SIDE + Kernel.SLACK];
  private long[] spare = new long[SIDE + Kernel.SLACK];

  public Patch(Rule rule) {
    ownKernel =
        rule.isConway()
            ? null
            : rule.isTotalistic() ? new TotalisticKernel(rule) : new DiagramKernel(rule);
  }

  /** Returns the rows to fill, or to read after a step. */
  public long[] rows() {
    return rows;
  }

  /**
   * Steps the first {@code count} rows. Each generation drops the top and bottom one, so what was
   * row {@code generations} ends as row 0.
   */
  public void step(int count, int generations) {
    if (++steps == STEPS_BEFORE_VECTORS && ownKernel == null) {
      VectorSupport.warmUp();
    }
    Kernel kernel = ownKernel == null ? VectorSupport.lifeKernel() : ownKernel;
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
