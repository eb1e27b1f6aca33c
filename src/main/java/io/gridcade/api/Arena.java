package io.gridcade.api;

import java.util.List;
import java.util.OptionalInt;

/**
 * What a {@link GameProvider} may also implement, if its {@link Contest} knocks players out.
 *
 * @param <S> the game's state
 */
public interface Arena<S> {
  /** Returns who knocks a seat out in the tick that follows a state, if another seat does. */
  OptionalInt killer(S before, int seat);

  /** Returns a view that calls the seats by some names. */
  View<S> named(List<String> names);
}
