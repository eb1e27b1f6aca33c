package io.gridcade.api;

import com.google.common.collect.ImmutableMap;
import java.util.function.IntFunction;

/**
 * How people on a server meet to play a game against each other.
 *
 * @param title what the menu calls it
 * @param usualSeats the seats that a room starts with
 * @param mostSeats the most that it can have
 * @param botsFill whether the game's coach takes the seats that no person has
 * @param sides what each seat is called, such as {@code Noughts}; empty where the seats are alike
 * @param options for a number of seats, the options that differ from the defaults
 */
public record Contest(
    String title,
    int usualSeats,
    int mostSeats,
    boolean botsFill,
    IntFunction<String> sides,
    IntFunction<ImmutableMap<String, String>> options) {
  /** Returns the contest of a game for exactly two people. */
  public static Contest duel(
      String title, IntFunction<String> sides, ImmutableMap<String, String> options) {
    return new Contest(title, 2, 2, false, sides, seats -> options);
  }
}
