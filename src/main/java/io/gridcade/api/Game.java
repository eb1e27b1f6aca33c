package io.gridcade.api;

/**
 * The rules of a game, as pure functions on an immutable state.
 *
 * <p>No method may read a clock, do I/O or change its argument, and chance comes from an {@link
 * Rng} kept in the state. Equal setups and moves therefore give equal states.
 *
 * @param <S> the state: immutable, and equal to another when the two would play alike
 */
public interface Game<S> {
  /**
   * Returns the opening state.
   *
   * @throws BadInputException if the options do not fit together
   */
  S start(Setup setup);

  /**
   * Accepts a move, which takes effect no later than the following {@link #next}.
   *
   * @throws BadInputException if the move is illegal; the message tells the player why
   */
  S enqueue(S state, Move move);

  /**
   * Returns the state one tick later. While the game is {@link Status.Running} the clock calls
   * this; while it is {@link Status.Waiting} it is called once after each move. By default nothing
   * more happens.
   */
  default S next(S state) {
    return state;
  }

  /** Returns what the game needs in order to go on. */
  Status status(S state);

  /** Returns whether a seat has lost while the game goes on among the others. */
  default boolean isOut(S state, int seat) {
    return false;
  }

  /** Returns the points that a seat has now. More is better. */
  long score(S state, int seat);

  /** Returns the state as lines of text, from which {@link #decode} makes an equal state. */
  String encode(S state);

  /**
   * Reads what {@link #encode} wrote.
   *
   * @throws BadInputException if the text is no state of this game
   */
  S decode(String text);
}
