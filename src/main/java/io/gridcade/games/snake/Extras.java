package io.gridcade.games.snake;

import com.google.common.primitives.ImmutableIntArray;

/**
 * What a mode keeps track of.
 *
 * @param points those that the snake's length does not show
 * @param items where the fruit or the poison lies
 * @param timer the ticks left to the fruit, or to a rush
 */
record Extras(int points, ImmutableIntArray items, int timer, int level, int lives) {
  static final Extras NONE = new Extras(0, ImmutableIntArray.of(), 0, 0, 0);

  Extras plus(int more) {
    return new Extras(points + more, items, timer, level, lives);
  }

  Extras withItems(ImmutableIntArray cells) {
    return new Extras(points, cells, timer, level, lives);
  }

  Extras withTimer(int ticks) {
    return new Extras(points, items, ticks, level, lives);
  }
}
