package io.gridcade.automata.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The nodes of one level, each stored once and known by its number. A node is a few words, of which
 * the first two or more are its key. Number 0 is the node whose key is all zero.
 *
 * <p>Threads may look up and add nodes at the same time, each through a {@link Writer} of its own.
 * The methods that change the table's size need it to themselves.
 */
final class NodeTable {
  private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(int[].class);
  private static final int PAGE_BITS = 13;
  static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int FIRST_SLOTS = 1 << 9;
  private static final int MOST_SLOTS = 1 << 30;

  /** The index grows fourfold up to this size, as building it again is dear, and twofold after. */
  private static final int ROOMY_SLOTS = 1 << 21;

  /** A writer takes numbers for its new nodes so many at a time. */
  private static final int NUMBERS_A_BLOCK = 64;

  private static final int ENTERED_TOGETHER = 256;

  /** Receives what is read ahead, so that the compiler does not remove those reads. */
  int readAhead;

  final int keyWords;
  private final int nodeWords;
  private final Budget budget;

  /** The nodes lie in pages, so that growing copies nothing and leaves little unused. */
  private long[][] pages;

  /** Open addressing. An entry has a node's number in its low bits, and its hash in the others. */
  private int[] index = new int[0];

  private int issued;
  private long uncounted;

  /** Unwinds work that needs a larger index, or more than the budget. */
  static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  NodeTable(int keyWords, int nodeWords, Budget budget) {
    this.keyWords = keyWords;
    this.nodeWords = nodeWords;
    this.budget = budget;
    pages = new long[][] {new long[nodeWords]};
    issued = 1;
    reindex(FIRST_SLOTS);
  }

  /** Returns one more than the highest number that may be in use. */
  int size() {
    return issued;
  }

  /** Returns about how many nodes have been made since it was last asked. */
  long takeCount() {
    long count = uncounted;
    uncounted = 0;
    return count;
  }

  /** Returns the array that holds a node's words, from {@link #offset} on. */
  long[] page(int node) {
    return pages[node >> PAGE_BITS];
  }

  /** Does the same with the pages in hand, which saves a loop from reading fields. */
  static long[] page(long[][] pages, int node) {
    return pages[node >> PAGE_BITS];
  }

  /** Returns the pages, which stay the same array until the table changes its size. */
  long[][] pages() {
    return pages;
  }

  /** Returns the index, to be read with {@link #entry}. */
  int[] index() {
    return index;
  }

  /** Returns an entry of the index. Its node is whole, even if another thread has just made it. */
  static int entry(int[] index, int slot) {
    return (int) ENTRY.getAcquire(index, slot);
  }

  int offset(int node) {
    return (node & PAGE_MASK) * nodeWords;
  }

  long word(int node, int word) {
    return page(node)[offset(node) + word];
  }

  private int capacity() {
    return index.length / 8 * 5;
  }

  private boolean isCrowded() {
    return issued + NUMBERS_A_BLOCK > capacity();
  }

  /** Enlarges the index if it is crowded and the budget allows, and returns whether it did. */
  boolean grow() {
    for (int factor = index.length < ROOMY_SLOTS ? 4 : 2; isCrowded() && factor > 1; factor /= 2) {
      long slots = (long) index.length * factor;
      // A larger index is of use only with room for the nodes that will fill a good part of it.
      if (slots <= MOST_SLOTS
          && budget.allows(Integer.BYTES * slots + slots / 16 * Long.BYTES * nodeWords)) {
        reindex((int) slots);
        return true;
      }
    }
    return false;
  }

  /** Receives a node that has moved, and may change its words. */
  interface Mover {
    void moved(long[] page, int offset);
  }

  /** Drops all nodes but some, which take their new numbers. Every writer is void afterwards. */
  void keepOnly(NodeSet kept, Mover mover) {
    int count = 1;
    for (int node = kept.next(1); node > 0; node = kept.next(node + 1), count++) {
      System.arraycopy(page(node), offset(node), page(count), offset(count), nodeWords);
      mover.moved(page(count), offset(count));
    }
    int last = count - 1;
    Arrays.fill(page(last), offset(last) + nodeWords, page(last).length, 0);
    for (int page = (last >> PAGE_BITS) + 1; page <= (issued - 1) >> PAGE_BITS; page++) {
      budget.giveBack(pages[page]);
    }
    Arrays.fill(pages, (last >> PAGE_BITS) + 1, pages.length, null);
    boolean wasSparse = index.length > FIRST_SLOTS && issued < index.length / 8;
    budget.spend((long) Long.BYTES * nodeWords * (count - issued));
    issued = count;
    reindex(wasSparse ? index.length / 2 : index.length);
  }

  private void reindex(int slots) {
    if (slots == index.length) {
      Arrays.fill(index, 0);
    } else {
      budget.spend((long) Integer.BYTES * (slots - index.length));
      index = new int[slots];
      pages = Arrays.copyOf(pages, (slots >> PAGE_BITS) + 1);
      // Most levels have few nodes, so the first page is no larger than the index allows.
      pages[0] = Arrays.copyOf(pages[0], nodeWords * Math.min(capacity(), 1 << PAGE_BITS));
    }
    int[] hashes = new int[ENTERED_TOGETHER];
    for (int from = 0; from < issued; from += hashes.length) {
      enter(from, Math.min(hashes.length, issued - from), hashes);
    }
  }

  /** Puts some nodes of one page in the index. A number that was never used has an empty key. */
  private void enter(int from, int count, int[] hashes) {
    long[] page = page(from);
    int[] entries = index;
    int mask = entries.length - 1;
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(page, offset(from + i));
    }
    readAhead = readEntries(hashes, count);
    for (int i = 0; i < count; i++) {
      if (hashes[i] != 0 || !isEmpty(page, offset(from + i))) {
        int slot = hashes[i] & mask;
        while (entries[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        entries[slot] = (hashes[i] & ~mask) | (from + i);
      }
    }
  }

  /** Brings into the cache the entries at which some hashes begin, and returns nothing of use. */
  int readEntries(int[] hashes, int count) {
    int[] entries = index;
    int read = 0;
    for (int i = 0; i < count; i++) {
      read += entries[hashes[i] & (entries.length - 1)];
    }
    return read;
  }

  private boolean isEmpty(long[] words, int at) {
    long any = 0;
    for (int word = 0; word < keyWords; word++) {
      any |= words[at + word];
    }
    return any == 0;
  }

  /** Returns the hash of a key, which is 0 for the empty one. */
  int hash(long[] words, int at) {
    long first = words[at];
    for (int word = 1; word < keyWords - 1; word++) {
      first = mix(first) + words[at + word];
    }
    return hash(first, words[at + keyWords - 1]);
  }

  /** Does the same for a key of two words. */
  static int hash(long first, long second) {
    return (int) ((mix(mix(first) + second) * 0xD6E8FEB86659FD93L) >>> 32);
  }

  private static long mix(long value) {
    long product = value * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 32;
  }

  private synchronized int issueBlock() {
    long bytes = (long) Long.BYTES * nodeWords * NUMBERS_A_BLOCK;
    if (isCrowded() || !budget.allows(bytes)) {
      throw new Full();
    }
    int lastPage = (issued + NUMBERS_A_BLOCK - 1) >> PAGE_BITS;
    if (pages[lastPage] == null) {
      pages[lastPage] = budget.takePage(nodeWords << PAGE_BITS);
    }
    budget.spend(bytes);
    issued += NUMBERS_A_BLOCK;
    uncounted += NUMBERS_A_BLOCK;
    return issued - NUMBERS_A_BLOCK;
  }

  /** Adds nodes for one thread. */
  final class Writer {
    private int next;
    private int endOfBlock;

    /**
     * Makes a branch at a slot of the index that was vacant, and returns its number, or 0 if
     * another thread has taken the slot.
     */
    int insert(long north, long south, int hash, int slot) {
      long[] page = reserve();
      page[Branches.offset(next) + Branches.NORTH] = north;
      page[Branches.offset(next) + Branches.SOUTH] = south;
      return publish(hash, slot);
    }

    /** Does the same for a key of any length. */
    int insert(long[] keys, int at, int hash, int slot) {
      long[] page = reserve();
      System.arraycopy(keys, at, page, offset(next), keyWords);
      return publish(hash, slot);
    }

    /** Returns the page of the next node. */
    private long[] reserve() {
      if (next == endOfBlock) {
        next = issueBlock();
        endOfBlock = next + NUMBERS_A_BLOCK;
      }
      return page(next);
    }

    private int publish(int hash, int slot) {
      if (ENTRY.compareAndSet(index, slot, 0, (hash & -index.length) | next)) {
        return next++;
      }
      Arrays.fill(page(next), offset(next), offset(next) + keyWords, 0);
      return 0;
    }
  }
}
