package io.gridcade.api;

import com.google.common.collect.ImmutableMap;

/**
 * What a {@link GameProvider} may also implement, so that a replay can show what each bot was
 * asked.
 *
 * @param <S> the game's state
 */
public interface Inspector<S> {
  /** Returns the name of each seat that is asked for a move in a state. */
  ImmutableMap<Integer, String> asked(S state);

  /** Returns what one of those seats is sent. */
  String request(S state, int seat);
}
