package io.gridcade.api;

import com.google.common.collect.ImmutableMap;

/**
 * What a {@link GameProvider} may also implement, if a player can change one of its options in the
 * middle of a game.
 *
 * @param <S> the game's state
 */
public interface CarriedOptions<S> {
  /** Returns the checked values that a restart takes from a state, in place of the setup's own. */
  ImmutableMap<String, String> carried(S state);

  /**
   * Returns the options that a state makes the player's settings from now on, such as a level
   * reached.
   */
  default ImmutableMap<String, String> kept(S state) {
    return ImmutableMap.of();
  }
}
