package io.gridcade.automata.hashlife;

import static io.gridcade.automata.hashlife.Branches.NORTH;
import static io.gridcade.automata.hashlife.Branches.SOUTH;
import static io.gridcade.automata.hashlife.Branches.east;
import static io.gridcade.automata.hashlife.Branches.pair;
import static io.gridcade.automata.hashlife.Branches.west;

import java.lang.invoke.VarHandle;

/**
 * Branches of one level that one thread wants together, each with its result, at a place in a list.
 * Nearly every lookup misses the processor's cache twice, and the misses of a batch are waited for
 * side by side. The shorter a loop is, the more of its reads are under way at once.
 */
final class BranchBatch {
  /** A place has a key, and then its branch and that one's result in one word. */
  private static final int PLACE_WORDS = 3;

  private static final int FOUND = 2;

  /** The processor overlaps the reads of so few without help. */
  private static final int FEW_REQUESTS = 24;

  final Branches branches;

  /** Receives what is read ahead, so that the compiler does not remove those reads. */
  long readAhead;

  private final NodeTable.Writer writer;
  private final long[] places;

  /** Each request is where its place begins, with its hash and later with a likely branch. */
  private final long[] requests;

  private int requestCount;

  /** Where the places begin that have no branch yet, or no result. */
  private final int[] missing;

  private int missingCount;

  BranchBatch(Branches branches, int size) {
    this.branches = branches;
    writer = branches.table.new Writer();
    places = new long[size * PLACE_WORDS];
    requests = new long[size + 1];
    missing = new int[size + 1];
  }

  int branchAt(int place) {
    return west(places[place * PLACE_WORDS + FOUND]);
  }

  int resultAt(int place) {
    return east(places[place * PLACE_WORDS + FOUND]);
  }

  void setResultAt(int place, int result) {
    places[place * PLACE_WORDS + FOUND] = pair(branchAt(place), result);
  }

  /** Forgets the requests and what is missing. What was found stays at its places. */
  void begin() {
    requestCount = 0;
    missingCount = 0;
  }

  /** Asks for the branch that has some quadrants. */
  void add(long north, long south, int place) {
    int at = place * PLACE_WORDS;
    places[at + FOUND] = 0;
    places[at + NORTH] = north;
    places[at + SOUTH] = south;
    requests[requestCount] = pair(at, NodeTable.hash(north, south));
    // Which keys are empty is unpredictable, so there is no branch.
    long union = north | south;
    requestCount += (int) ((union | -union) >>> 63);
  }

  /** Puts a branch at a place, and notes if its outcome lacks the wanted tag. */
  void put(int branch, long outcome, int tag, int place) {
    places[place * PLACE_WORDS + FOUND] = pair(branch, Branches.result(outcome));
    missing[missingCount] = place * PLACE_WORDS;
    // Which are missing is unpredictable, so there is no branch. Empty space never is.
    int difference = Branches.tag(outcome) ^ tag;
    missingCount += ((difference | -difference) & -branch) >>> 31;
  }

  /** Finds the branches that were asked for, and their results, as far as that is quickly done. */
  void findKnown(int tag) {
    int[] index = branches.table.index();
    long[][] pages = branches.table.pages();
    readAhead = readEntries(index);
    findCandidates(index);
    VarHandle.acquireFence();
    if (requestCount > FEW_REQUESTS) {
      readAhead += readCandidates(pages);
    }
    acceptCandidates(pages, tag);
  }

  private int readEntries(int[] index) {
    int read = 0;
    for (int i = 0; i < requestCount; i++) {
      read += index[east(requests[i]) & (index.length - 1)];
    }
    return read;
  }

  /** Finds for each key the first branch that has its hash, or else 0. */
  private void findCandidates(int[] index) {
    int mask = index.length - 1;
    for (int i = 0; i < requestCount; i++) {
      int hash = east(requests[i]);
      int entry = index[hash & mask];
      // One test for both a vacant entry and a fitting one is far easier to predict than two.
      for (int slot = hash + 1; (long) entry * ((entry ^ hash) & ~mask) != 0; slot++) {
        entry = index[slot & mask];
      }
      requests[i] = pair(west(requests[i]), entry & mask);
    }
  }

  private long readCandidates(long[][] pages) {
    long read = 0;
    for (int i = 0; i < requestCount; i++) {
      read += Branches.readAhead(pages, east(requests[i]));
    }
    return read;
  }

  private void acceptCandidates(long[][] pages, int tag) {
    long[] requests = this.requests;
    long[] places = this.places;
    int[] missing = this.missing;
    int count = missingCount;
    for (int i = 0, end = requestCount; i < end; i++) {
      int at = west(requests[i]);
      int branch = east(requests[i]);
      long[] page = NodeTable.page(pages, branch);
      int offset = Branches.offset(branch);
      long outcome = Branches.outcome(page, offset);
      long difference =
          (page[offset + NORTH] ^ places[at + NORTH]) | (page[offset + SOUTH] ^ places[at + SOUTH]);
      long found = pair(branch, Branches.result(outcome)) & ~((difference | -difference) >> 63);
      places[at + FOUND] = found;
      missing[count] = at;
      difference |= Branches.tag(outcome) ^ tag;
      count += (int) ((difference | -difference) >>> 63);
    }
    missingCount = count;
  }

  /** Finds or makes every branch that was asked for, whatever its result. */
  void intern() {
    findKnown(0);
    internMissing();
  }

  private void internMissing() {
    for (int i = 0; i < missingCount; i++) {
      branchOrNew(missing[i]);
    }
  }

  /**
   * Makes the branches that are missing, claims those that have no result and no other claim, lists
   * them, and returns how many they are.
   */
  int claimMissing(int tag, int claimTag, int[] claimed) {
    int count = 0;
    for (int i = 0; i < missingCount; i++) {
      int branch = branchOrNew(missing[i]);
      long outcome = branches.outcome(branch);
      if (Branches.tag(outcome) != tag && Branches.tag(outcome) != claimTag) {
        branches.claim(branch, claimTag);
        claimed[count++] = branch;
      }
    }
    return count;
  }

  private int branchOrNew(int at) {
    if (places[at + FOUND] == 0) {
      places[at + FOUND] = intern(places[at + NORTH], places[at + SOUTH]);
    }
    return west(places[at + FOUND]);
  }

  private int intern(long north, long south) {
    int[] index = branches.table.index();
    int mask = index.length - 1;
    int hash = NodeTable.hash(north, south);
    for (int slot = hash & mask; ; ) {
      int entry = NodeTable.entry(index, slot);
      if (entry == 0) {
        int branch = writer.insert(north, south, hash, slot);
        if (branch != 0) {
          return branch;
        }
      } else if (((entry ^ hash) & ~mask) == 0
          && branches.north(entry & mask) == north
          && branches.south(entry & mask) == south) {
        return entry & mask;
      } else {
        slot = (slot + 1) & mask;
      }
    }
  }

  boolean isComplete() {
    return missingCount == 0;
  }

  /** Reads the missing results that have been computed, and returns whether that was all. */
  boolean takeResults(int tag) {
    long[][] pages = branches.table.pages();
    int count = missingCount;
    for (; count > 0; count--) {
      int at = missing[count - 1] + FOUND;
      int branch = west(places[at]);
      long outcome = Branches.outcome(NodeTable.page(pages, branch), Branches.offset(branch));
      if (Branches.tag(outcome) != tag) {
        break;
      }
      places[at] = pair(branch, Branches.result(outcome));
    }
    missingCount = count;
    return count == 0;
  }
}
