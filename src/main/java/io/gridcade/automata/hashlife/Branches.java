package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.Node;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * HashLife's inner nodes of one level. Each is three words: its northern quadrants, its southern
 * ones, and its outcome, which is a result with a tag. A quadrant or a result is the number of a
 * node of the level below.
 *
 * <p>A tag is 0 while there is no result, and then one more than the exponent of the result's
 * generations. A negative tag is the claim of one try at a leap, and means nothing to another.
 */
final class Branches {
  static final int NORTH = 0;
  static final int SOUTH = 1;
  static final int OUTCOME = 2;
  static final int WORDS = 3;

  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

  final NodeTable table;

  Branches(Budget budget) {
    table = new NodeTable(2, WORDS, budget);
  }

  /** Returns two nodes side by side as one word, or a tag with its result. */
  static long pair(int west, int east) {
    return Integer.toUnsignedLong(west) | ((long) east << 32);
  }

  static int west(long pair) {
    return (int) pair;
  }

  static int east(long pair) {
    return (int) (pair >> 32);
  }

  /** Returns the two nodes that lie in the middle of two pairs side by side. */
  static long between(long west, long east) {
    return west >>> 32 | east << 32;
  }

  static int tag(long outcome) {
    return west(outcome);
  }

  static int result(long outcome) {
    return east(outcome);
  }

  /** Returns where a branch's words begin in its page. */
  static int offset(int branch) {
    return (branch & NodeTable.PAGE_MASK) * WORDS;
  }

  /** Brings a branch into the cache, and returns nothing of use. It may lie in two lines. */
  static long readAhead(long[][] pages, int branch) {
    long[] page = NodeTable.page(pages, branch);
    return page[offset(branch)] + page[offset(branch) + OUTCOME];
  }

  long north(int branch) {
    return table.page(branch)[offset(branch) + NORTH];
  }

  long south(int branch) {
    return table.page(branch)[offset(branch) + SOUTH];
  }

  /** Returns a quadrant, by its index in {@link Node}. */
  int part(int branch, int quadrant) {
    return (int) (table.word(branch, quadrant >> 1) >> (32 * (quadrant & 1)));
  }

  long outcome(int branch) {
    return outcome(table.page(branch), offset(branch));
  }

  static long outcome(long[] page, int offset) {
    return (long) WORD.getAcquire(page, offset + OUTCOME);
  }

  void setResult(int branch, int tag, int result) {
    WORD.setRelease(table.page(branch), offset(branch) + OUTCOME, pair(tag, result));
  }

  /**
   * Gives a branch a negative tag. Two threads seldom do so at once, and then only compute the same
   * result twice, which is cheaper than an atomic exchange each time.
   */
  void claim(int branch, int tag) {
    setResult(branch, tag, 0);
  }
}
