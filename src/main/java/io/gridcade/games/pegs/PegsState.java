package io.gridcade.games.pegs;

/**
 * A moment in Peg Thing.
 *
 * @param firstEmpty the hole that was empty at the start, or will be unless the player says
 *     otherwise
 */
record PegsState(boolean classic, Phase phase, Triangle board, int firstEmpty, long pegs) {
  enum Phase {
    ASK_ROWS,
    ASK_ROWS_ONLY,
    ASK_HOLE,
    PLAYING
  }

  static PegsState opening(boolean classic, Phase phase, int rows, int empty) {
    Triangle board = new Triangle(rows);
    return new PegsState(
        classic,
        phase,
        board,
        empty,
        phase == Phase.PLAYING ? board.full() ^ (1L << empty) : board.full());
  }

  /** Returns the state with every open question given its usual answer. */
  PegsState begun() {
    return phase == Phase.PLAYING
        ? this
        : opening(classic, Phase.PLAYING, board.rows(), firstEmpty);
  }

  boolean asksRows() {
    return phase == Phase.ASK_ROWS || phase == Phase.ASK_ROWS_ONLY;
  }

  int count() {
    return Long.bitCount(pegs);
  }

  int jumpsMade() {
    return Math.max(0, board.holes() - 1 - count());
  }
}
