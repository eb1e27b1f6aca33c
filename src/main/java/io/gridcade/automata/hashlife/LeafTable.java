package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.Node;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * HashLife's leaves, each stored once: 32×32 cells in 16 longs, row y in the low half of long y and
 * row y + 16 in the high half. Id 0 is the empty leaf. Threads may share it.
 */
final class LeafTable {
  static final int LEVEL = 5;
  static final int SIDE = 32;
  static final int WORDS = 16;

  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final long LOW = 0xffffffffL;

  private volatile long[][] pages = {new long[WORDS << PAGE_BITS]};
  private int pageCount = 1;

  /** Open addressing. An entry is a hash and an id, so a probe seldom has to look at a leaf. */
  private long[] index = new long[1 << 10];

  private int[] freed = {};
  private int freedCount;
  private int highest;

  synchronized long bytes() {
    return 8L * (WORDS * (long) (highest - freedCount) + index.length);
  }

  /** Writes two leaves side by side into 32 rows. */
  void unpack(int west, int east, long[] rows, int top) {
    long[] westPage = pages[west >> PAGE_BITS];
    long[] eastPage = pages[east >> PAGE_BITS];
    int westAt = (west & PAGE_MASK) * WORDS;
    int eastAt = (east & PAGE_MASK) * WORDS;
    for (int y = 0; y < WORDS; y++) {
      long left = westPage[westAt + y];
      long right = eastPage[eastAt + y];
      rows[top + y] = (left & LOW) | (right << 32);
      rows[top + y + WORDS] = (left >>> 32) | (right & ~LOW);
    }
  }

  /**
   * Returns the id of the leaf whose top left is at a place in some rows, packing it into a spare.
   */
  int intern(long[] rows, int left, int top, long[] spare) {
    long any = 0;
    long sum = 0;
    for (int y = 0; y < WORDS; y++) {
      long word = ((rows[top + y] >>> left) & LOW) | ((rows[top + y + WORDS] >>> left) << 32);
      spare[y] = word;
      any |= word;
      sum = (Long.rotateLeft(sum, 29) + word) * 0x9E3779B97F4A7C15L;
    }
    return any == 0 ? 0 : find(spare, (int) Node.mix(sum));
  }

  private synchronized int find(long[] leaf, int hash) {
    int slot = hash & (index.length - 1);
    for (; index[slot] != 0; slot = (slot + 1) & (index.length - 1)) {
      int id = (int) index[slot];
      int at = (id & PAGE_MASK) * WORDS;
      if ((int) (index[slot] >>> 32) == hash
          && Arrays.equals(leaf, 0, WORDS, pages[id >> PAGE_BITS], at, at + WORDS)) {
        return id;
      }
    }
    int id = freedCount > 0 ? freed[--freedCount] : ++highest;
    if (id >> PAGE_BITS == pageCount) {
      long[][] more = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
      more[pageCount++] = new long[WORDS << PAGE_BITS];
      pages = more;
    }
    System.arraycopy(leaf, 0, pages[id >> PAGE_BITS], (id & PAGE_MASK) * WORDS, WORDS);
    index[slot] = ((long) hash << 32) | id;
    if (highest - freedCount > index.length / 8 * 5) {
      reindex(2 * index.length, unused -> true);
    }
    return id;
  }

  /** Frees every leaf that is not in a set. */
  synchronized void keepOnly(BitSet kept) {
    reindex(index.length, kept::get);
    freed = new int[highest - kept.cardinality()];
    freedCount = 0;
    for (int id = kept.previousClearBit(highest); id > 0; id = kept.previousClearBit(id - 1)) {
      freed[freedCount++] = id;
    }
  }

  private void reindex(int slots, IntPredicate keeps) {
    long[] fresh = new long[slots];
    for (long entry : index) {
      if (entry != 0 && keeps.test((int) entry)) {
        int slot = (int) (entry >>> 32) & (slots - 1);
        while (fresh[slot] != 0) {
          slot = (slot + 1) & (slots - 1);
        }
        fresh[slot] = entry;
      }
    }
    index = fresh;
  }
}
