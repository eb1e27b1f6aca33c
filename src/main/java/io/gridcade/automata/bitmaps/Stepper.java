package io.gridcade.automata.bitmaps;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Steps bitmaps, and finds out whether they come back. Not safe for two threads. */
public final class Stepper {
  private static final int COLUMNS = Patch.SIDE - 2;
  private static final int ROWS = Patch.MOST_ROWS - 2;

  /** A pattern that outgrows its first box by this much is taken not to come back. */
  private static final int MOST_GROWTH = 80;

  /** The words that the phases of one orbit may take. */
  private static final long MOST_WORDS = 4_000_000;

  private final Patch patch;

  /** Every period is a multiple of this, which is 2 if the background blinks. */
  public final int unit;

  public Stepper(Rule rule, Patch patch) {
    this.patch = patch;
    this.unit = rule.blinks() ? 2 : 1;
  }

  public Bitmap next(Bitmap cells, int generation) {
    int width = cells.width + 2;
    int height = cells.height + 2;
    int stride = Bitmap.stride(width);
    long[] words = Bitmap.allocate(stride, height);
    for (int x = 0; x < width; x += COLUMNS) {
      for (int y = 0; y < height; y += ROWS) {
        int count = Math.min(ROWS, height - y);
        cells.copyRows(cells.left - 2 + x, cells.top - 2 + y, count + 2, patch.rows());
        patch.step(count + 2, 1, generation % 2);
        addStrip(patch.rows(), count, words, stride, x, y);
      }
    }
    return Bitmap.of(cells.left - 1, cells.top - 1, width, height, words);
  }

  /** Adds a patch's rows, less their spoilt ends, to a bitmap's words at some place. */
  private static void addStrip(long[] rows, int count, long[] words, int stride, int x, int y) {
    int word = x / Long.SIZE;
    for (int row = 0; row < count; row++) {
      long strip = rows[row] << 1 >>> 2;
      words[(y + row) * stride + word] |= strip << x;
      if (word + 1 < stride) {
        words[(y + row) * stride + word + 1] |= strip >>> 1 >>> ~x;
      }
    }
  }

  /** Returns the orbit of some cells at an even generation, if they come back within some time. */
  public Optional<Orbit> orbit(Bitmap start, int longestPeriod) {
    List<Bitmap> phases = new ArrayList<>();
    Bitmap now = start;
    Bitmap mark = start;
    long words = 0;
    for (int generation = 1; generation <= longestPeriod && words < MOST_WORDS; generation++) {
      Interrupts.check();
      phases.add(now);
      now = next(now, generation - 1);
      words += now.height * (now.width / Long.SIZE + 1L);
      if (now.isEmpty()
          || Math.max(now.width - start.width, now.height - start.height) > MOST_GROWTH) {
        break;
      }
      if (generation % unit == 0) {
        if (now.hasShapeOf(start)) {
          return Optional.of(
              new Orbit(ImmutableList.copyOf(phases), now.left - start.left, now.top - start.top));
        }
        // Brent's method finds a cycle that the start is not part of.
        if (now.hasShapeOf(mark)) {
          break;
        }
        mark = Integer.bitCount(generation) == 1 ? now : mark;
      }
    }
    return Optional.empty();
  }
}
