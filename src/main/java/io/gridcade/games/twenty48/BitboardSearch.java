package io.gridcade.games.twenty48;

/** The search for 4×4 boards that fit in a long, with a table of the positions already seen. */
final class BitboardSearch extends Search {
  private static final int TABLE_BITS = 15;
  private static final int BETWEEN_POLLS = 32;

  /**
   * A four that is less likely than this to be reached is left out, which halves each deep level.
   */
  private static final float LEAST_FOUR = 0.006f;

  /** Fours that are more common than this are never left out. */
  private static final float COMMON_FOURS = 0.2f;

  private static final float NO_MOVE = Float.NEGATIVE_INFINITY;
  private static final long LOW_BITS = 0x1111111111111111L;

  private final char[] left;
  private final char[] right;
  private final float[] rows;
  private final float survival;

  /** Pairs of a board, and its worth with the depth that it was searched to. */
  private final long[] seen = new long[2 << TABLE_BITS];

  private float fours;
  private int nodes;

  BitboardSearch(RowTables tables) {
    left = tables.left;
    right = tables.right;
    rows = tables.worth;
    survival = tables.survival;
  }

  static boolean suits(Tiles tiles) {
    return tiles.side() == 4 && tiles.highestRank() < 15;
  }

  @Override
  double worth(Tiles slid, double chanceOfFour, int depth) {
    fours = (float) chanceOfFour;
    return beforeNewTile(RowTables.pack(slid), depth, 1);
  }

  private float beforeNewTile(long board, int depth, float chance) {
    if (depth == 0) {
      return sum(board) + sum(transpose(board));
    }
    int slot = 2 * (int) ((board * 0x9E3779B97F4A7C15L) >>> (64 - TABLE_BITS));
    if (seen[slot] == board && (int) seen[slot + 1] == depth) {
      return Float.intBitsToFloat((int) (seen[slot + 1] >> 32));
    }
    if (++nodes % BETWEEN_POLLS == 0) {
      pollStop();
    }
    long taken = board | (board >>> 2);
    long empty = ~(taken | (taken >>> 1)) & LOW_BITS;
    float share = 1f / Long.bitCount(empty);
    boolean withFours = fours > COMMON_FOURS || chance * share * fours >= LEAST_FOUR;
    float twos = withFours ? 1 - fours : 1;
    float total = 0;
    for (long rest = empty; rest != 0 && !isStopped(); rest &= rest - 1) {
      long two = rest & -rest;
      total += twos * beforeMove(board | two, depth - 1, chance * share * (1 - fours));
      total +=
          withFours ? fours * beforeMove(board | (two << 1), depth - 1, chance * share * fours) : 0;
    }
    if (!isStopped()) {
      seen[slot] = board;
      seen[slot + 1] = ((long) Float.floatToRawIntBits(total * share) << 32) | depth;
    }
    return total * share;
  }

  /** A board is worth what its transpose is, so up and down are left and right on that. */
  private float beforeMove(long board, int depth, float chance) {
    long turned = transpose(board);
    float best = better(NO_MOVE, board, slide(board, left), depth, chance);
    best = better(best, board, slide(board, right), depth, chance);
    best = better(best, turned, slide(turned, left), depth, chance);
    best = better(best, turned, slide(turned, right), depth, chance);
    return best > NO_MOVE ? best : sum(board) + sum(turned) - survival;
  }

  private float better(float best, long board, long slid, int depth, float chance) {
    if (slid == board) {
      return best;
    }
    float worth =
        depth == 0 ? sum(slid) + sum(transpose(slid)) : beforeNewTile(slid, depth, chance);
    return worth > best ? worth : best;
  }

  private float sum(long board) {
    return rows[(char) board]
        + rows[(char) (board >>> 16)]
        + rows[(char) (board >>> 32)]
        + rows[(char) (board >>> 48)];
  }

  private static long slide(long board, char[] table) {
    return table[(char) board]
        | ((long) table[(char) (board >>> 16)] << 16)
        | ((long) table[(char) (board >>> 32)] << 32)
        | ((long) table[(char) (board >>> 48)] << 48);
  }

  /** Swaps the corners of each 2×2 block of tiles, and then the blocks. */
  private static long transpose(long board) {
    long tiles = (board ^ (board >>> 12)) & 0x0000F0F00000F0F0L;
    long half = board ^ tiles ^ (tiles << 12);
    long blocks = (half ^ (half >>> 24)) & 0x00000000FF00FF00L;
    return half ^ blocks ^ (blocks << 24);
  }
}
