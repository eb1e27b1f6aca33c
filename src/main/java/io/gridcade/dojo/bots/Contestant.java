package io.gridcade.dojo.bots;

/**
 * A bot in a tournament, whatever runs it.
 *
 * @param <S> the game's state
 */
public interface Contestant<S> {
  /** Tells it that a game begins. */
  default void begin(S state, int seat) {}

  /**
   * Asks for a move.
   *
   * @throws CancellationException if the thread is interrupted
   */
  Reply ask(S state, int seat);

  /** Tells it that a game is over. */
  default void end(S state, int seat) {}
}
