package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.Node;
import io.gridcade.automata.kernels.Kernel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * HashLife's leaves, each stored once: 32×32 cells in 16 longs a plane, row y in the low half of
 * long y and row y + 16 in the high half. Id 0 is the empty leaf. Threads may share it.
 */
final class LeafTable {
  static final int LEVEL = 5;
  static final int SIDE = 32;
  private static final int HALF = 16;

  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final long LOW = 0xffffffffL;

  final int words;
  private volatile long[][] pages;
  private int pageCount = 1;

  /** Open addressing. An entry is a hash and an id, so a probe seldom has to look at a leaf. */
  private long[] index = new long[1 << 10];

  private int[] freed = {};
  private int freedCount;
  private int highest;

  LeafTable(int depth) {
    words = HALF * depth;
    pages = new long[][] {new long[words << PAGE_BITS]};
  }

  synchronized long bytes() {
    return 8L * (words * (long) (highest - freedCount) + index.length);
  }

  /** Writes two leaves side by side into 32 rows of each of a patch's planes. */
  void unpack(int west, int east, long[] rows, int top) {
    long[] westPage = pages[west >> PAGE_BITS];
    long[] eastPage = pages[east >> PAGE_BITS];
    int westAt = (west & PAGE_MASK) * words;
    int eastAt = (east & PAGE_MASK) * words;
    for (int word = 0, row = top; word < words; word += HALF, row += Kernel.PLANE) {
      for (int y = 0; y < HALF; y++) {
        long left = westPage[westAt + word + y];
        long right = eastPage[eastAt + word + y];
        rows[row + y] = (left & LOW) | (right << 32);
        rows[row + y + HALF] = (left >>> 32) | (right & ~LOW);
      }
    }
  }

  /**
   * Returns the id of the leaf whose top left is at a place in some rows, packing it into a spare.
   */
  int intern(long[] rows, int left, int top, long[] spare) {
    long any = 0;
    long sum = 0;
    for (int at = 0, row = top; at < words; at += HALF, row += Kernel.PLANE) {
      for (int y = 0; y < HALF; y++) {
        long word = ((rows[row + y] >>> left) & LOW) | ((rows[row + y + HALF] >>> left) << 32);
        spare[at + y] = word;
        any |= word;
        sum = (Long.rotateLeft(sum, 29) + word) * 0x9E3779B97F4A7C15L;
      }
    }
    return any == 0 ? 0 : find(spare, (int) Node.mix(sum));
  }

  private synchronized int find(long[] leaf, int hash) {
    int slot = hash & (index.length - 1);
    for (; index[slot] != 0; slot = (slot + 1) & (index.length - 1)) {
      int id = (int) index[slot];
      int at = (id & PAGE_MASK) * words;
      if ((int) (index[slot] >>> 32) == hash
          && Arrays.equals(leaf, 0, words, pages[id >> PAGE_BITS], at, at + words)) {
        return id;
      }
    }
    int id = freedCount > 0 ? freed[--freedCount] : ++highest;
    if (id >> PAGE_BITS == pageCount) {
      long[][] more = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
      more[pageCount++] = new long[words << PAGE_BITS];
      pages = more;
    }
    System.arraycopy(leaf, 0, pages[id >> PAGE_BITS], (id & PAGE_MASK) * words, words);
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
