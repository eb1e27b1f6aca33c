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
  private static final int COST_SHIFT = 40;
  private static final long PEGS = (1L << COST_SHIFT) - 1;

  private final Triangle board;
  private final Triangle.Jump[] lines;

  /** Each hole's place, in half steps across and in rows down. */
  private final int[] across;

  private final int[] down;

  BeamSolver(Triangle board) {
    this.board = board;
    this.lines = board.lines().toArray(new Triangle.Jump[0]);
    this.down = IntStream.range(0, board.holes()).map(Triangle::row).toArray();
    this.across =
        IntStream.range(0, board.holes())
            .map(hole -> 2 * Triangle.column(hole) - Triangle.row(hole))
            .toArray();
  }

  Plan solve(long start, BooleanSupplier stop) {
    Plan best = search(start, FIRST_WIDTH, () -> false);
    for (int width = 4 * FIRST_WIDTH;
        width <= WIDEST && !best.proven() && !stop.getAsBoolean();
        width *= 4) {
      Plan wider = search(start, width, stop);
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
      for (Triangle.Jump line : lines) {
        if (line.isLegal(level[i] & PEGS)) {
          long after = (level[i] & PEGS) ^ line.holes();
          found.add((spread(after) << COST_SHIFT) | after);
        }
      }
    }
    return found.build().sorted().distinct().toArray();
  }

  /** Returns the sum of the squared distances between all pegs. */
  private long spread(long pegs) {
    int xs = 0;
    int ys = 0;
    int squares = 0;
    for (long rest = pegs; rest != 0; rest &= rest - 1) {
      int hole = Long.numberOfTrailingZeros(rest);
      xs += across[hole];
      ys += down[hole];
      squares += across[hole] * across[hole] + 3 * down[hole] * down[hole];
    }
    return (long) Long.bitCount(pegs) * squares - (long) xs * xs - 3L * ys * ys;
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
