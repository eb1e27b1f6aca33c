package io.gridcade.api;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.util.Optional;

/** A way to go on a grid whose rows are counted from the top. */
public enum Direction {
  /** Towards row 0. */
  UP(0, -1),
  /** Away from column 0. */
  RIGHT(1, 0),
  /** Away from row 0. */
  DOWN(0, 1),
  /** Towards column 0. */
  LEFT(-1, 0);

  /** The four directions, clockwise from {@link #UP}. */
  public static final ImmutableList<Direction> ALL = ImmutableList.copyOf(values());

  private final int dx;
  private final int dy;
  private final String word = Ascii.toLowerCase(name());

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** Returns the direction whose {@link #word} this is. */
  public static Optional<Direction> named(String word) {
    for (Direction direction : ALL) {
      if (direction.word.equals(word)) {
        return Optional.of(direction);
      }
    }
    return Optional.empty();
  }

  /**
   * Reads a direction as a player types it: its word, or the word's first letter.
   *
   * @throws BadInputException if the text is neither
   */
  public static Direction parse(String text) {
    for (Direction direction : ALL) {
      if (direction.word.equals(text) || (text.length() == 1 && direction.word.startsWith(text))) {
        return direction;
      }
    }
    throw new BadInputException(
        BadInputException.quote(text) + " is no move; use up, down, left or right");
  }

  /** Returns the change of column. */
  public int dx() {
    return dx;
  }

  /** Returns the change of row. */
  public int dy() {
    return dy;
  }

  /** Returns {@code up}, {@code right}, {@code down} or {@code left}. */
  public String word() {
    return word;
  }

  /** Returns the way back. */
  public Direction opposite() {
    return switch (this) {
      case UP -> DOWN;
      case RIGHT -> LEFT;
      case DOWN -> UP;
      case LEFT -> RIGHT;
    };
  }
}
