package io.gridcade.games.twenty48;

import com.google.common.primitives.ImmutableIntArray;
import io.gridcade.api.Direction;
import java.util.Arrays;

/** The slide and the worth of every row of four tiles below 32768, a nibble to a tile. */
final class RowTables {
  static final int ROWS = 1 << 16;

  final char[] left = new char[ROWS];
  final char[] right = new char[ROWS];
  final float[] worth = new float[ROWS];

  final float survival;

  RowTables(Weights weights) {
    survival = (float) weights.survival();
    // A board's four rows at a time, through the game's own slide.
    for (int first = 0; first < ROWS; first += 4) {
      int[] ranks = new int[16];
      for (int cell = 0; cell < ranks.length; cell++) {
        ranks[cell] = ((first + cell / 4) >> (4 * (cell % 4))) & 15;
      }
      long slid = pack(new Tiles(4, ImmutableIntArray.copyOf(ranks)).slide(Direction.LEFT).tiles());
      for (int row = 0; row < 4; row++) {
        left[first + row] = (char) (slid >>> (16 * row));
        right[mirror(first + row)] = (char) mirror(left[first + row]);
        worth[first + row] = (float) weights.line(Arrays.copyOfRange(ranks, 4 * row, 4 * row + 4));
      }
    }
  }

  private static int mirror(int row) {
    return (row >> 12) | ((row >> 4) & 0xf0) | ((row << 4) & 0xf00) | ((row << 12) & 0xf000);
  }

  static long pack(Tiles tiles) {
    long board = 0;
    for (int cell = 0; cell < 16; cell++) {
      board |= (long) Math.min(15, tiles.ranks().get(cell)) << (4 * cell);
    }
    return board;
  }
}
