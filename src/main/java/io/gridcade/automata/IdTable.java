package io.gridcade.automata;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * An open-addressing index from hashes to ids, with the means to hand out ids and take them back.
 * An entry holds its hash, so a probe seldom has to look at what the id stands for.
 */
abstract class IdTable {
  private long[] entries = new long[1 << 10];
  private int[] freed = {};
  private int freedCount;
  private int highest;

  final int size() {
    return highest - freedCount;
  }

  /** Returns the bytes of the index itself. */
  final long indexBytes() {
    return 8L * entries.length;
  }

  final int firstSlot(int hash) {
    return hash & (entries.length - 1);
  }

  final int nextSlot(int slot) {
    return (slot + 1) & (entries.length - 1);
  }

  /** Returns a slot's id if its hash is this one, 0 if it is vacant, and otherwise -1. */
  final int candidate(int slot, int hash) {
    long entry = entries[slot];
    return entry == 0 || (int) (entry >>> 32) == hash ? (int) entry : -1;
  }

  /** Puts a new id, which is never 0, in a vacant slot. */
  final int claim(int slot, int hash) {
    int id = freedCount > 0 ? freed[--freedCount] : ++highest;
    entries[slot] = ((long) hash << 32) | id;
    if (size() > entries.length / 8 * 5) {
      rebuild(2 * entries.length, unused -> true);
    }
    return id;
  }

  /** Frees every id that is not in a set. */
  final void keepOnly(BitSet kept) {
    rebuild(entries.length, kept::get);
    freed = new int[highest - kept.cardinality()];
    freedCount = 0;
    for (int id = kept.previousClearBit(highest); id > 0; id = kept.previousClearBit(id - 1)) {
      freed[freedCount++] = id;
    }
  }

  private void rebuild(int slots, IntPredicate keeps) {
    long[] old = entries;
    entries = new long[slots];
    for (long entry : old) {
      if (entry != 0 && keeps.test((int) entry)) {
        int slot = firstSlot((int) (entry >>> 32));
        while (entries[slot] != 0) {
          slot = nextSlot(slot);
        }
        entries[slot] = entry;
      }
    }
  }
}
