package io.gridcade.games.twenty48;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import io.gridcade.api.Direction;
import java.util.stream.IntStream;

/**
 * A square board.
 *
 * @param ranks row by row, the power of two on each tile, or 0 for none
 */
record Tiles(int side, ImmutableIntArray ranks) {
  static final int HIGHEST_RANK = 62;

  /** A tile's journey in a slide. */
  record Step(int from, int to) {}

  /** A board after a slide, the points of its merges, and how each tile got there. */
  record Slide(Tiles tiles, long points, ImmutableList<Step> steps) {}

  static Tiles empty(int side) {
    return new Tiles(side, ImmutableIntArray.copyOf(new int[side * side]));
  }

  /**
   * Returns the cell so many places from the start of a line, for tiles that slide to its start.
   */
  int cell(Direction direction, int line, int place) {
    int along = direction.dx() + direction.dy() < 0 ? place : side - 1 - place;
    return direction.dy() == 0 ? line * side + along : along * side + line;
  }

  Slide slide(Direction direction) {
    int[] slid = new int[ranks.length()];
    long points = 0;
    ImmutableList.Builder<Step> steps = ImmutableList.builder();
    for (int line = 0; line < side; line++) {
      int filled = 0;
      int unmerged = 0;
      for (int place = 0; place < side; place++) {
        int from = cell(direction, line, place);
        int rank = ranks.get(from);
        if (rank != 0) {
          boolean merges = rank == unmerged && rank < HIGHEST_RANK;
          int to = cell(direction, line, merges ? filled - 1 : filled++);
          slid[to] = merges ? rank + 1 : rank;
          points = LongMath.saturatedAdd(points, merges ? 2L << rank : 0);
          unmerged = merges ? 0 : rank;
          steps.add(new Step(from, to));
        }
      }
    }
    return new Slide(new Tiles(side, ImmutableIntArray.copyOf(slid)), points, steps.build());
  }

  boolean canSlide(Direction direction) {
    return !slide(direction).tiles.ranks.equals(ranks);
  }

  boolean isStuck() {
    return !ranks.contains(0) && Direction.ALL.stream().noneMatch(this::canSlide);
  }

  int[] emptyCells() {
    return IntStream.range(0, ranks.length()).filter(cell -> ranks.get(cell) == 0).toArray();
  }

  Tiles with(int cell, int rank) {
    int[] changed = ranks.toArray();
    changed[cell] = rank;
    return new Tiles(side, ImmutableIntArray.copyOf(changed));
  }

  int highestRank() {
    return Ints.max(ranks.toArray());
  }
}
