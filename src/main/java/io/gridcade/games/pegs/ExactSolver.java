package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;

/** Finds the fewest pegs possible on a small board, with a table of all its positions. */
final class ExactSolver {
  static final int MOST_HOLES = 21;

  private final PegBoard board;
  private final PegBoard.Jump[] lines;
  private final byte[] fewest;

  ExactSolver(PegBoard board) {
    this.board = board;
    this.lines = board.lines().toArray(new PegBoard.Jump[0]);
    this.fewest = new byte[1 << board.holes()];
  }

  Plan solve(long start) {
    int floor = board.couldEndWithOne(start) ? 1 : 2;
    int best = fewest(start, floor);
    List<Long> positions = new ArrayList<>(List.of(start));
    for (long pegs = start; Long.bitCount(pegs) > best; positions.add(pegs)) {
      long from = pegs;
      pegs =
          board.jumps(from).stream()
              .map(jump -> from ^ jump.holes())
              .filter(after -> fewest(after, floor) == best)
              .findFirst()
              .orElseThrow();
    }
    return new Plan(ImmutableList.copyOf(positions), true);
  }

  private int fewest(long pegs, int floor) {
    if (fewest[(int) pegs] == 0) {
      int best = Long.bitCount(pegs);
      for (int i = 0; i < lines.length && best > floor; i++) {
        if (lines[i].isLegal(pegs)) {
          best = Math.min(best, fewest(pegs ^ lines[i].holes(), floor));
        }
      }
      fewest[(int) pegs] = (byte) best;
    }
    return fewest[(int) pegs];
  }
}
