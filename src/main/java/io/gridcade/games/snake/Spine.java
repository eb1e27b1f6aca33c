package io.gridcade.games.snake;

import com.google.common.primitives.ImmutableIntArray;
import io.gridcade.api.Direction;

/** The line along a snake's back, without which a coiled snake would be one blob. */
final class Spine {
  /** By the ways that a segment is joined, a bit each, clockwise from up. */
  private static final String JOINTS = " │─╰││╭ ─╯─ ╮";

  private Spine() {}

  /** Returns the two glyphs of a segment. */
  static String of(Board board, ImmutableIntArray body, int segment) {
    int ways = 0;
    for (int bit = 0; bit < Direction.ALL.size(); bit++) {
      int beside = board.step(body.get(segment), Direction.ALL.get(bit));
      boolean isJoined =
          (segment > 0 && body.get(segment - 1) == beside)
              || (segment + 1 < body.length() && body.get(segment + 1) == beside);
      ways |= isJoined ? 1 << bit : 0;
    }
    boolean goesRight = (ways & 2) != 0;
    return JOINTS.charAt(ways) + (goesRight ? "─" : " ");
  }
}
