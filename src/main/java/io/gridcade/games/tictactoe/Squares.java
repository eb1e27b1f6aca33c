package io.gridcade.games.tictactoe;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.stream.IntStream;

/**
 * A position.
 *
 * @param marks nine characters, rows from the top: {@code 0}, {@code x}, or {@code -} for free
 */
record Squares(String marks) {
  static final Squares EMPTY = new Squares("---------");

  /** Each seat's mark. */
  static final String SIDES = "0x";

  private static final ImmutableList<String> LINES =
      ImmutableList.of("012", "345", "678", "036", "147", "258", "048", "246");

  int count(int seat) {
    return CharMatcher.is(SIDES.charAt(seat)).countIn(marks);
  }

  int seatToMove() {
    return count(0) - count(1);
  }

  IntStream free() {
    return IntStream.range(0, marks.length()).filter(square -> marks.charAt(square) == '-');
  }

  Squares play(int square) {
    return new Squares(
        marks.substring(0, square) + SIDES.charAt(seatToMove()) + marks.substring(square + 1));
  }

  /** Returns the digits of the squares in a seat's completed lines. */
  String line(int seat) {
    return LINES.stream()
        .filter(
            line -> line.chars().allMatch(digit -> marks.charAt(digit - '0') == SIDES.charAt(seat)))
        .collect(joining());
  }

  boolean hasWon(int seat) {
    return !line(seat).isEmpty();
  }

  boolean isOver() {
    return marks.indexOf('-') < 0 || hasWon(0) || hasWon(1);
  }
}
