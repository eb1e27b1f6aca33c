package io.gridcade.games.pegs;

/**
 * A moment in Peg Thing.
 *
 * @param firstEmpty the hole that was empty at the start, or will be unless the player says
 *     otherwise
 * @param firstPegs how many there were at the start
 */
record PegsState(
    boolean classic, Phase phase, PegBoard board, int firstEmpty, int firstPegs, long pegs) {
  enum Phase {
    ASK_ROWS,
    ASK_ROWS_ONLY,
    ASK_HOLE,
    PLAYING
  }

  static PegsState opening(boolean classic, Phase phase, PegBoard board, int empty) {
    return new PegsState(
        classic,
        phase,
        board,
        empty,
        board.holes() - 1,
        phase == Phase.PLAYING ? board.full() ^ (1L << empty) : board.full());
  }

  /** Returns the state with every open question given its usual answer. */
  PegsState begun() {
    return phase == Phase.PLAYING ? this : opening(classic, Phase.PLAYING, board, firstEmpty);
  }

  PegsState with(long newPegs) {
    return new PegsState(classic, Phase.PLAYING, board, firstEmpty, firstPegs, newPegs);
  }

  boolean asksRows() {
    return phase == Phase.ASK_ROWS || phase == Phase.ASK_ROWS_ONLY;
  }

  /** Returns whether the game began with one hole empty, which the player may choose. */
  boolean beganFull() {
    return firstPegs == board.holes() - 1;
  }

  int count() {
    return Long.bitCount(pegs);
  }

  int jumpsMade() {
    return Math.max(0, firstPegs - count());
  }
}
