package io.gridcade.games.snake;

import io.gridcade.api.Rng;

/**
 * A moment in a game of Snake.
 *
 * @param best the most apples eaten in an earlier life of a classic game
 */
record SnakeState(
    Rules rules, Board board, Phase phase, Snake snake, int apple, int best, Rng rng) {
  /** The apple's cell when the board has no room for one. */
  static final int NO_APPLE = -1;

  /**
   * What stays the same all game, apart from the board.
   *
   * @param start the cell on which the snake hatches
   */
  record Rules(boolean classic, int tickMillis, int start) {}

  enum Phase {
    READY,
    PLAYING,
    CRASHED,
    WON
  }

  SnakeState with(Phase newPhase, Snake newSnake) {
    return new SnakeState(rules, board, newPhase, newSnake, apple, best, rng);
  }
}
