package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Size;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Where the holes stand in a window: spread out if there is room, and packed if not. */
record PegsLayout(PegBoard board, Size window, Size pitch) {
  private static final ImmutableList<Size> PITCHES =
      ImmutableList.of(new Size(8, 3), new Size(6, 2), new Size(6, 1));

  static PegsLayout of(PegBoard board, Size window, boolean classic) {
    for (Size pitch : PITCHES.subList(classic ? 2 : 0, PITCHES.size())) {
      if (window.holds(needs(board, pitch))) {
        return new PegsLayout(board, window, pitch);
      }
    }
    return new PegsLayout(board, window, PITCHES.get(PITCHES.size() - 1));
  }

  static Size least(PegBoard board) {
    return needs(board, PITCHES.get(PITCHES.size() - 1));
  }

  private static Size needs(PegBoard board, Size pitch) {
    return new Size(
        pitch.width() * (board.lastColumn() + 2) / 2,
        pitch.height() * board.rows() + headroom(board));
  }

  /** The rows kept free above the board, for a question. A cross has only one to spare at 80×24. */
  private static int headroom(PegBoard board) {
    return board.isTriangle() ? 2 : 1;
  }

  boolean isLarge() {
    return pitch.equals(PITCHES.get(0));
  }

  /** Returns the column of a hole's middle. */
  int x(int hole) {
    return window.width() / 2 + (2 * board.x(hole) - board.lastColumn()) * pitch.width() / 4;
  }

  int y(int hole) {
    return (window.height() - pitch.height() * board.rows() + headroom(board)) / 2
        + board.y(hole) * pitch.height();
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
