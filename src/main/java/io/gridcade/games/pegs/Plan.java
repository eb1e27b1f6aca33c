package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * A way to play on from a position.
 *
 * @param positions from the one asked about to the last
 * @param proven whether no way leaves fewer pegs
 */
record Plan(ImmutableList<Long> positions, boolean proven) {
  int pegsLeft() {
    return Long.bitCount(positions.get(positions.size() - 1));
  }

  /** Returns what is left of this plan from a position on it. */
  Optional<Plan> from(long pegs) {
    int index = positions.indexOf(pegs);
    return index < 0
        ? Optional.empty()
        : Optional.of(new Plan(positions.subList(index, positions.size()), proven));
  }
}
