package io.gridcade.automata;

import java.util.Arrays;

/**
 * HashLife's leaves, each stored once: 32×32 cells in 16 longs, row y in the low half of long y and
 * row y + 16 in the high half. Id 0 is the empty leaf.
 */
final class LeafTable extends IdTable {
  static final int LEVEL = 5;
  static final int SIDE = 32;

  private static final int WORDS = 16;
  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final long LOW = 0xffffffffL;

  private final long[] words = new long[WORDS];
  private long[][] pages = {new long[WORDS << PAGE_BITS]};
  private int pageCount = 1;

  long bytes() {
    return 8L * WORDS * size() + indexBytes();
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

  /** Returns the id of the leaf whose top left is at a place in some rows. */
  int intern(long[] rows, int left, int top) {
    long any = 0;
    long sum = 0;
    for (int y = 0; y < WORDS; y++) {
      long word = ((rows[top + y] >>> left) & LOW) | ((rows[top + y + WORDS] >>> left) << 32);
      words[y] = word;
      any |= word;
      sum = (Long.rotateLeft(sum, 29) + word) * 0x9E3779B97F4A7C15L;
    }
    if (any == 0) {
      return 0;
    }
    int hash = (int) Node.mix(sum);
    for (int slot = firstSlot(hash); ; slot = nextSlot(slot)) {
      int id = candidate(slot, hash);
      if (id == 0) {
        return store(claim(slot, hash));
      }
      int at = (id & PAGE_MASK) * WORDS;
      if (id > 0 && Arrays.equals(words, 0, WORDS, pages[id >> PAGE_BITS], at, at + WORDS)) {
        return id;
      }
    }
  }

  private int store(int id) {
    if (id >> PAGE_BITS == pageCount) {
      pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
      pages[pageCount++] = new long[WORDS << PAGE_BITS];
    }
    System.arraycopy(words, 0, pages[id >> PAGE_BITS], (id & PAGE_MASK) * WORDS, WORDS);
    return id;
  }
}
