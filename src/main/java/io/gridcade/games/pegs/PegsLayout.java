package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Size;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Where the holes stand in a window: spread out if there is room, and packed if not. */
record PegsLayout(Triangle board, Size window, Size pitch) {
  private static final ImmutableList<Size> PITCHES =
      ImmutableList.of(new Size(8, 3), new Size(6, 2), new Size(6, 1));

  /** The rows kept free above the board, for a question. */
  private static final int HEADROOM = 2;

  static PegsLayout of(Triangle board, Size window, boolean classic) {
    for (Size pitch : PITCHES.subList(classic ? 2 : 0, PITCHES.size())) {
      if (window.holds(needs(board, pitch))) {
        return new PegsLayout(board, window, pitch);
      }
    }
    return new PegsLayout(board, window, PITCHES.get(PITCHES.size() - 1));
  }

  static Size least(Triangle board) {
    return needs(board, PITCHES.get(PITCHES.size() - 1));
  }

  private static Size needs(Triangle board, Size pitch) {
    return new Size(pitch.width() * board.rows(), pitch.height() * board.rows() + HEADROOM);
  }

  boolean isLarge() {
    return pitch.equals(PITCHES.get(0));
  }

  /** Returns the column of a hole's middle. */
  int x(int hole) {
    return window.width() / 2
        + (2 * Triangle.column(hole) - Triangle.row(hole)) * pitch.width() / 2;
  }

  int y(int hole) {
    return (window.height() - pitch.height() * board.rows() + HEADROOM) / 2
        + Triangle.row(hole) * pitch.height();
  }

  OptionalInt holeAt(int x, int y) {
    return IntStream.range(0, board.holes())
        .filter(
            hole ->
                Math.abs(x(hole) - x) <= pitch.width() / 2
                    && y >= y(hole)
                    && y < y(hole) + pitch.height())
        .findFirst();
  }
}
