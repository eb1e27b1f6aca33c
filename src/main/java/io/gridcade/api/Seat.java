package io.gridcade.api;

import java.util.Optional;

/**
 * A place at a game.
 *
 * @param name what the side is called, such as {@code Noughts}
 * @param bot who sits there, if not a person
 * @param <S> the game's state
 */
public record Seat<S>(String name, Optional<Bot<S>> bot) {
  /** Returns a seat for a person. */
  public static <S> Seat<S> person(String name) {
    return new Seat<>(name, Optional.empty());
  }

  /** Returns a seat for the computer. */
  public static <S> Seat<S> computer(String name, Bot<S> bot) {
    return new Seat<>(name, Optional.of(bot));
  }
}
