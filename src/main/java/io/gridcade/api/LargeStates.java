package io.gridcade.api;

/**
 * What a {@link GameProvider} of a {@linkplain Trait#SLOW slow} game may also implement, so that a
 * server can stop it before it takes the memory that others need.
 *
 * @param <S> the game's state
 */
public interface LargeStates<S> {
  /** Returns whether a state takes more than so many bytes. It is asked on a worker thread. */
  boolean outweighs(S state, long bytes);
}
