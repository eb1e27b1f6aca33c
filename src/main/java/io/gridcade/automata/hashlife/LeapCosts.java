package io.gridcade.automata.hashlife;

import java.util.Arrays;
import java.util.Optional;

/**
 * How many branches the latest leaps made, which tells whether a {@link StaggeredGrid} is worth a
 * try. The count for each level has a peak. Below it most branches have been seen before, and above
 * it, in a machine that never repeats, nearly every one is made for a single use.
 */
final class LeapCosts {
  /** A leap that computes fewer branches is over too soon to matter. */
  private static final int LEAST_COMPUTED = 100_000;

  /** A generation that gets cheaper than this from leap to leap shows that the tree is learning. */
  private static final double STEADY = 0.8;

  /** Computing a branch takes somewhat longer than this many of a grid's lookups. */
  private static final int LOOKUPS_A_BRANCH = 6;

  /** A site takes as long to set up as several branches take to compute. */
  private static final int BRANCHES_A_SITE = 32;

  private final int lowestLevel;
  private final long[] tree;
  private long[] computed = {};
  private int power;
  private boolean isSteady;

  /**
   * What a grid may take, and still be faster than the tree.
   *
   * @param level that of the branches to look up
   */
  record Allowance(int level, long sites, double lookups) {}

  /**
   * Creates a record.
   *
   * @param lowestLevel that of the smallest branches
   * @param tree the branches of each level in the pattern
   */
  LeapCosts(int lowestLevel, long[] tree) {
    this.lowestLevel = lowestLevel;
    this.tree = tree;
  }

  /** Takes the branches of each level that the tree computed in a leap of 2 to some power. */
  void note(int leapPower, long[] byLevel) {
    isSteady =
        leapPower > power
            && sum(byLevel, 0) >= STEADY * Math.scalb((double) sum(computed, 0), leapPower - power);
    computed = byLevel;
    power = leapPower;
  }

  private static long sum(long[] byLevel, int from) {
    return Arrays.stream(byLevel).skip(from).sum();
  }

  /** Returns what a grid may take for a leap of 2 to some power, if one is worth a try. */
  Optional<Allowance> allowanceFor(int leapPower) {
    if (!isSteady || sum(computed, 0) < LEAST_COMPUTED) {
      return Optional.empty();
    }
    int peak = 0;
    for (int level = 0; level < computed.length; level++) {
      peak = computed[level] > computed[peak] ? level : peak;
    }
    int level = Math.max(lowestLevel + 1, peak - 1);
    double saved = Math.scalb((double) sum(computed, level + 1), leapPower - power);
    // A grid begins with two short leaps, each of which rebuilds the tree.
    return leapPower < level || saved < BRANCHES_A_SITE * sum(tree, level)
        ? Optional.empty()
        : Optional.of(
            new Allowance(level, (long) (saved / BRANCHES_A_SITE), saved * LOOKUPS_A_BRANCH));
  }
}
