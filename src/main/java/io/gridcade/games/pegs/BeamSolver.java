package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Searches a large board a jump at a time, keeping only the most compact positions, and tries again
 * with a wider beam while there is time. A beam that never dropped a position is a proof.
 */
final class BeamSolver {
  private static final int FIRST_WIDTH = 16;
  private static final int WIDEST = 1 << 16;
  private static final int COST_SHIFT = PegBoard.MOST_HOLES;
  private static final long HIGHEST_COST = Long.MAX_VALUE >> COST_SHIFT;
  private static final long PEGS = (1L << COST_SHIFT) - 1;

  private final PegBoard board;
  private final PegBoard.Jump[] lines;

  /** Each hole's place, in half steps across and in rows down. */
  private final int[] across;

  private final int[] down;

  /** The square of a row's height, in half steps across. */
  private final int rowSquared;

  BeamSolver(PegBoard board) {
    this.board = board;
    this.lines = board.lines().toArray(new PegBoard.Jump[0]);
    this.down = IntStream.range(0, board.holes()).map(board::y).toArray();
    this.across = IntStream.range(0, board.holes()).map(board::x).toArray();
    this.rowSquared = board.isStaggered() ? 3 : 4;
  }

  /** Searches until time is up, but with beams up to a least width in any case. */
  Plan solve(long start, int leastWidth, BooleanSupplier stop) {
    Plan best = search(start, FIRST_WIDTH, () -> false);
    for (int width = 4 * FIRST_WIDTH;
        width <= WIDEST && !best.proven() && (width <= leastWidth || !stop.getAsBoolean());
        width *= 4) {
      Plan wider = search(start, width, width <= leastWidth ? () -> false : stop);
      best = wider.pegsLeft() <= best.pegsLeft() ? wider : best;
    }
    return best;
  }

  private Plan search(long start, int width, BooleanSupplier stop) {
    List<long[]> levels = new ArrayList<>();
    boolean whole = true;
    long[] level = {start};
    while (level.length > 0) {
      levels.add(level);
      level = expand(level, stop);
      whole &= level.length <= width && !stop.getAsBoolean();
      level = level.length > width ? Arrays.copyOf(level, width) : level;
    }
    Deque<Long> path = new ArrayDeque<>();
    for (long[] positions : Lists.reverse(levels)) {
      path.push(path.isEmpty() ? positions[0] & PEGS : parentAmong(positions, path.element()));
    }
    return new Plan(
        ImmutableList.copyOf(path),
        whole || Long.bitCount(path.getLast()) <= (board.couldEndWithOne(start) ? 1 : 2));
  }

  /** Returns the distinct positions one jump on, each under its cost, the cheapest first. */
  private long[] expand(long[] level, BooleanSupplier stop) {
    LongStream.Builder found = LongStream.builder();
    for (int i = 0; i < level.length; i++) {
      if (i % 256 == 0 && stop.getAsBoolean()) {
        return new long[0];
      }
      for (PegBoard.Jump line : lines) {
        if (line.isLegal(level[i] & PEGS)) {
          long after = (level[i] & PEGS) ^ line.holes();
          found.add((spread(after) << COST_SHIFT) | after);
        }
      }
    }
    return found.build().sorted().distinct().toArray();
  }

  /**
   * Returns the sum of the pegs' squared distances from their middle, scaled to fit beside them.
   */
  private long spread(long pegs) {
    int xs = 0;
    int ys = 0;
    int squares = 0;
    for (long rest = pegs; rest != 0; rest &= rest - 1) {
      int hole = Long.numberOfTrailingZeros(rest);
      xs += across[hole];
      ys += down[hole];
      squares += across[hole] * across[hole] + rowSquared * down[hole] * down[hole];
    }
    return Math.min(
        HIGHEST_COST, 4L * squares - 4L * (xs * xs + rowSquared * ys * ys) / Long.bitCount(pegs));
  }

  private long parentAmong(long[] positions, long child) {
    return Arrays.stream(positions)
        .map(entry -> entry & PEGS)
        .filter(pegs -> Long.bitCount(pegs ^ child) == 3)
        .filter(pegs -> board.jumps(pegs).stream().anyMatch(jump -> (pegs ^ jump.holes()) == child))
        .findFirst()
        .orElseThrow();
  }
}
