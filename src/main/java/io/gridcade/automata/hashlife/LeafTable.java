package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.Node;
import io.gridcade.automata.kernels.Kernel;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * HashLife's leaves, each stored once, one plane after another. Id 0 is the empty leaf. Threads may
 * share it.
 */
final class LeafTable {

  private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  final LeafShape shape;
  final int words;
  private volatile long[][] pages;
  private int pageCount = 1;

  /** Open addressing. An entry is a hash and an id, so a probe seldom has to look at a leaf. */
  private volatile long[] index = new long[1 << 10];

  private int[] freed = {};
  private int freedCount;
  private int highest;

  LeafTable(LeafShape shape, int depth) {
    this.shape = shape;
    words = shape.words * depth;
    pages = new long[][] {new long[words << PAGE_BITS]};
  }

  synchronized long bytes() {
    return 8L * (words * (long) (highest - freedCount) + index.length);
  }

  /** Writes two leaves side by side into each of a patch's planes. */
  void unpack(int west, int east, long[] rows, int top) {
    long[] westPage = pages[west >> PAGE_BITS];
    long[] eastPage = pages[east >> PAGE_BITS];
    int westAt = (west & PAGE_MASK) * words;
    int eastAt = (east & PAGE_MASK) * words;
    for (int word = 0, row = top; word < words; word += shape.words, row += Kernel.PLANE) {
      shape.unpack(westPage, westAt + word, eastPage, eastAt + word, rows, row);
    }
  }

  /**
   * Returns the id of the leaf whose top left is at a place in some rows, packing it into a spare.
   */
  int intern(long[] rows, int left, int top, long[] spare) {
    for (int word = 0, row = top; word < words; word += shape.words, row += Kernel.PLANE) {
      shape.pack(rows, left, row, spare, word);
    }
    long any = 0;
    long sum = 0;
    for (long word : spare) {
      any |= word;
      sum = (Long.rotateLeft(sum, 29) + word) * 0x9E3779B97F4A7C15L;
    }
    if (any == 0) {
      return 0;
    }
    // Most leaves are known, and finding one takes no lock.
    int hash = (int) Node.mix(sum);
    int id = find(spare, hash);
    return id > 0 ? id : add(spare, hash);
  }

  /** Returns a leaf's id, or else the complement of the slot where it belongs. */
  private int find(long[] leaf, int hash) {
    long[] entries = index;
    for (int slot = hash & (entries.length - 1); ; slot = (slot + 1) & (entries.length - 1)) {
      long entry = (long) ENTRY.getAcquire(entries, slot);
      if (entry == 0) {
        return ~slot;
      }
      int id = (int) entry;
      int at = (id & PAGE_MASK) * words;
      if ((int) (entry >>> 32) == hash
          && Arrays.equals(leaf, 0, words, pages[id >> PAGE_BITS], at, at + words)) {
        return id;
      }
    }
  }

  private synchronized int add(long[] leaf, int hash) {
    int found = find(leaf, hash);
    if (found > 0) {
      return found;
    }
    int id = freedCount > 0 ? freed[--freedCount] : ++highest;
    if (id >> PAGE_BITS == pageCount) {
      long[][] more = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
      more[pageCount++] = new long[words << PAGE_BITS];
      pages = more;
    }
    System.arraycopy(leaf, 0, pages[id >> PAGE_BITS], (id & PAGE_MASK) * words, words);
    ENTRY.setRelease(index, ~found, ((long) hash << 32) | id);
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
