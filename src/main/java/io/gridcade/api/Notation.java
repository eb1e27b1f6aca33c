package io.gridcade.api;

/**
 * A game's positions as single words, for the {@code hint} command.
 *
 * @param <S> the game's state
 */
public interface Notation<S> {
  /**
   * Returns the state in a position.
   *
   * @throws BadInputException saying what is wrong, if the position cannot occur
   */
  S parse(String position);

  /** Returns the state in a position of a game with some options. By default they do not matter. */
  default S parse(String position, Setup setup) {
    return parse(position);
  }
}
