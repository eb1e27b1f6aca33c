package io.gridcade.core.loop;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Trait;

/**
 * The kinds of slow work. Each has threads and a queue of its own, so that none waits behind
 * another.
 */
public enum Pool {
  /** Reading files, and setting up ordinary games. */
  DISK,
  /** Bots, hints and judges. */
  BOTS,
  /** Anything that a game with the trait {@code SLOW} does. */
  SLOW_GAMES;

  /** Returns the pool for setting up, decoding or replaying a game. */
  public static Pool forLoading(GameProvider<?> game) {
    return game.traits().contains(Trait.SLOW) ? SLOW_GAMES : DISK;
  }
}
