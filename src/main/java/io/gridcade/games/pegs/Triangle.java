package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The holes of a board, numbered row by row from the top. A set of holes is a bit for each. */
record Triangle(int rows) {
  static final int FEWEST_ROWS = 3;
  static final int MOST_ROWS = 8;

  /** The six directions, clockwise from up and right, as changes of row and of column. */
  private static final ImmutableIntArray WAYS =
      ImmutableIntArray.copyOf(new int[] {-1, 0, 0, 1, 1, 1, 1, 0, 0, -1, -1, -1});

  /** A line of three holes. */
  record Jump(int from, int over, int to) {
    boolean isLegal(long pegs) {
      return (pegs & holes()) == (holes() ^ (1L << to));
    }

    /** Returns the holes that the jump changes. */
    long holes() {
      return (1L << from) | (1L << over) | (1L << to);
    }

    String text() {
      return name(from) + (Math.max(from, to) < 26 ? "" : " ") + name(to);
    }
  }

  static int hole(int row, int column) {
    return row * (row + 1) / 2 + column;
  }

  static int row(int hole) {
    return (int) ((Math.sqrt(8.0 * hole + 1) - 1) / 2);
  }

  static int column(int hole) {
    return hole - hole(row(hole), 0);
  }

  static String name(int hole) {
    return (hole < 26 ? "" : "a") + (char) ('a' + hole % 26);
  }

  static boolean has(long pegs, int hole) {
    return (pegs >>> hole & 1) != 0;
  }

  int holes() {
    return hole(rows, 0);
  }

  long full() {
    return (1L << holes()) - 1;
  }

  OptionalInt named(String name) {
    return IntStream.range(0, holes()).filter(hole -> name(hole).equals(name)).findFirst();
  }

  /** Returns every line of three holes, in both directions. */
  ImmutableList<Jump> lines() {
    ImmutableList.Builder<Jump> lines = ImmutableList.builder();
    for (int from = 0; from < holes(); from++) {
      for (int way = 0; way < WAYS.length(); way += 2) {
        int row = row(from) + 2 * WAYS.get(way);
        int column = column(from) + 2 * WAYS.get(way + 1);
        if (column >= 0 && column <= row && row < rows) {
          lines.add(
              new Jump(
                  from, hole(row - WAYS.get(way), column - WAYS.get(way + 1)), hole(row, column)));
        }
      }
    }
    return lines.build();
  }

  List<Jump> jumps(long pegs) {
    return lines().stream().filter(jump -> jump.isLegal(pegs)).toList();
  }

  /**
   * Returns whether parity allows a single peg. Colour the holes so that any line has all three
   * colours: a jump changes the parity of each colour's count.
   */
  boolean couldEndWithOne(long pegs) {
    int parities = 0;
    for (int hole = 0; hole < holes(); hole++) {
      parities ^= has(pegs, hole) ? 1 << ((row(hole) + column(hole)) % 3) : 0;
    }
    return parities != 0 && parities != 7;
  }
}
