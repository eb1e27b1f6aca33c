package io.gridcade.automata.hashlife;

/** Leaves that one thread looks up together, so that their waits for memory overlap. */
final class LeafBatch {
  /** The keys, one after another. The next one goes at {@link #end}. */
  final long[] keys;

  /** Receives what is read ahead, so that the compiler does not remove those reads. */
  long readAhead;

  private final NodeTable table;
  private final NodeTable.Writer writer;
  private final int[] places;
  private final int[] hashes;
  private int count;

  LeafBatch(NodeTable table, int most) {
    this.table = table;
    writer = table.new Writer();
    keys = new long[most * table.keyWords];
    places = new int[most];
    hashes = new int[most];
  }

  int end() {
    return count * table.keyWords;
  }

  /**
   * Adds the key that was written at {@link #end}, whose number is wanted at a place of an array.
   *
   * @param union all the key's words, joined by or
   */
  void addWritten(long union, int[] numbers, int place) {
    numbers[place] = 0;
    places[count] = place;
    hashes[count] = table.hash(keys, end());
    // Which keys are empty is unpredictable, so there is no branch.
    count += (int) ((union | -union) >>> 63);
  }

  /** Finds or adds each key's leaf, and writes its number at the key's place. */
  void internInto(int[] numbers) {
    int wanted = count;
    count = 0;
    readAhead = table.readEntries(hashes, wanted) + readCandidates(wanted);
    internAll(wanted, numbers);
  }

  private long readCandidates(int wanted) {
    int[] index = table.index();
    int mask = index.length - 1;
    long read = 0;
    for (int i = 0; i < wanted; i++) {
      int node = NodeTable.entry(index, hashes[i] & mask) ^ (hashes[i] & ~mask);
      read += table.word((node & ~mask) == 0 ? node : 0, 1);
    }
    return read;
  }

  private void internAll(int wanted, int[] numbers) {
    for (int i = 0; i < wanted; i++) {
      numbers[places[i]] = intern(i * table.keyWords, hashes[i]);
    }
  }

  private int intern(int at, int hash) {
    int[] index = table.index();
    int mask = index.length - 1;
    for (int slot = hash & mask; ; ) {
      int entry = NodeTable.entry(index, slot);
      if (entry == 0) {
        int node = writer.insert(keys, at, hash, slot);
        if (node != 0) {
          return node;
        }
      } else if (((entry ^ hash) & ~mask) == 0 && hasKey(entry & mask, at)) {
        return entry & mask;
      } else {
        slot = (slot + 1) & mask;
      }
    }
  }

  private boolean hasKey(int node, int at) {
    long[] page = table.page(node);
    int offset = table.offset(node);
    long difference = 0;
    for (int word = 0; word < table.keyWords; word++) {
      difference |= page[offset + word] ^ keys[at + word];
    }
    return difference == 0;
  }
}
