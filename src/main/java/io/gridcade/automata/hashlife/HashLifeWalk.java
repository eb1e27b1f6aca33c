package io.gridcade.automata.hashlife;

import io.gridcade.automata.kernels.Patch;
import java.util.Arrays;

/**
 * One thread's part in HashLife's recursion. Each call takes a batch of branches of one level, and
 * not a single one, so that their lookups wait for memory together and their leaves fill a patch.
 *
 * <p>A thread claims a branch before it computes the result, so that no other need do so. It waits
 * for a claimed branch only when it has none of that level or below left to compute, so the threads
 * cannot wait for each other in a circle.
 */
final class HashLifeWalk {
  private static final int BATCH = LeafStepper.MOST;

  /** The most branches whose results may be wanted at once. */
  static final int MOST_WANTED = 9 * BATCH;

  /** Work is worth handing to another thread from about this many of the smallest branches. */
  private static final int LEAST_SHARE = 32;

  private static final int AVERAGED_BITS = 6;

  /**
   * Where batches are narrower than this, each waits for the last, and a second thread only adds
   * delay.
   */
  private static final int LEAST_BREADTH = 3 << AVERAGED_BITS;

  /**
   * In an engine's first batches the JIT needs a core, which only wide work should take from it.
   */
  private static final int FIRST_BATCHES = 1 << 16;

  private static final int LEAST_FIRST_BREADTH = 8 << AVERAGED_BITS;

  /** The processor overlaps the reads of so few without help. */
  private static final int FEW_BRANCHES = 4;

  private final HashStore store;
  private final LeafStepper stepper;
  private final int lowestLevel;
  private final int[] scratch = new int[MOST_WANTED];
  private Level[] levels = {};
  private int thread;
  private int batches;
  private long allBatches;

  /** The branches in a batch of late, on average, shifted left by {@link #AVERAGED_BITS}. */
  private int breadth;

  /** The work at one level. A thread is in at most one call for each. */
  private static final class Level {
    final Branches branches;
    final BranchBatch batch;

    /** How many of the batch's places a collection must keep. */
    int held;

    /** The branches that this thread is to compute, from {@link #next} up to {@link #end}. */
    final int[] claimed = new int[MOST_WANTED];

    int next;
    int end;

    Level(Branches branches) {
      this.branches = branches;
      batch = new BranchBatch(branches, Subsquares.PLACES_A_BRANCH * BATCH);
    }
  }

  HashLifeWalk(HashStore store, Patch patch) {
    this.store = store;
    stepper = new LeafStepper(store, patch);
    lowestLevel = store.leaves.shape.level + 1;
  }

  private Level at(int level) {
    return levels[level - lowestLevel];
  }

  /** Becomes one of a leap's threads, with room for branches up to some level. */
  HashLifeWalk join(int number, int highestLevel) {
    thread = number;
    batches = 0;
    int known = levels.length;
    levels = Arrays.copyOf(levels, Math.max(known, highestLevel + 1 - lowestLevel));
    for (int level = known; level < levels.length; level++) {
      levels[level] = new Level(store.branches(lowestLevel + level));
    }
    for (Level level : levels) {
      level.held = 0;
      level.end = 0;
    }
    return this;
  }

  /** Has a collection keep the branches that the walk was working with when it was ended. */
  void keepHeld(Collector collector) {
    for (int level = 0; level < levels.length; level++) {
      for (int i = 0; i < levels[level].held; i++) {
        collector.keep(levels[level].batch.branchAt(i), lowestLevel + level);
      }
    }
  }

  /** Returns the middle of a branch, as far ahead as its size and the leap allow. */
  int resultOf(Leap leap, int branch, int level) {
    Level work = at(level);
    work.batch.begin();
    work.batch.put(branch, work.branches.outcome(branch), leap.tagAt(level), 0);
    findMissing(leap, work, level, 1);
    return work.batch.resultAt(0);
  }

  BranchBatch batchAt(int level) {
    return at(level).batch;
  }

  /**
   * Finds the results of the branches that were asked for at the first places of a level's batch.
   */
  void findResults(Leap leap, int level, int places) {
    leap.beforeBatch(thread, ++batches);
    at(level).batch.findKnown(leap.tagAt(level));
    findMissing(leap, at(level), level, places);
  }

  /** Computes what other threads hand over, until the leap ends this by throwing. */
  void help(Leap leap) {
    for (int waits = 0; ; ) {
      waits = helpOrPause(leap, lowestLevel + levels.length - 1, waits);
    }
  }

  /** Gets the results that a level's batch lacks, which has filled some number of places. */
  private void findMissing(Leap leap, Level work, int level, int places) {
    work.held = places;
    if (work.batch.isComplete()) {
      return;
    }
    int tag = leap.tagAt(level);
    work.next = 0;
    work.end = work.batch.claimMissing(tag, leap.claimTag, work.claimed);
    computeClaimed(leap, level);
    if (!work.batch.takeResults(tag)) {
      awaitOthers(leap, level);
    }
  }

  private void awaitOthers(Leap leap, int level) {
    int waits = 0;
    while (!at(level).batch.takeResults(leap.tagAt(level))) {
      waits = helpOrPause(leap, level, waits);
    }
    Handover.Share share = leap.handovers[thread].withdraw();
    if (share != null) {
      takeOver(leap, share);
    }
  }

  private void computeClaimed(Leap leap, int level) {
    Level work = at(level);
    int tag = leap.tagAt(level);
    while (work.next < work.end) {
      leap.beforeBatch(thread, ++batches);
      if (isWide() && leap.hasIdleThread()) {
        share(leap, level);
      }
      int from = work.next;
      int count = Math.min(work.end - from, BATCH);
      work.next += count;
      allBatches++;
      breadth += count - (breadth >> AVERAGED_BITS);
      if (level == lowestLevel) {
        stepper.step(work.claimed, from, from + count, 1 << (tag - 1), scratch);
        setStepped(work, from, count, tag);
      } else {
        compose(leap, level, from, count);
        setComposed(work, from, count, tag, at(level - 1).batch);
      }
    }
  }

  private boolean isWide() {
    return breadth >= (allBatches < FIRST_BATCHES ? LEAST_FIRST_BREADTH : LEAST_BREADTH);
  }

  private void setStepped(Level work, int from, int count, int tag) {
    for (int i = from; i < from + count; i++) {
      work.branches.setResult(work.claimed[i], tag, scratch[i]);
    }
  }

  private static void setComposed(Level work, int from, int count, int tag, BranchBatch below) {
    for (int i = 0; i < count; i++) {
      work.branches.setResult(work.claimed[from + i], tag, below.branchAt(i));
    }
  }

  /** Computes the results of some claimed branches, at the first places of the batch below. */
  private void compose(Leap leap, int level, int from, int count) {
    Level work = at(level);
    Level below = at(level - 1);
    int tag = leap.tagAt(level - 1);
    if (count > FEW_BRANCHES) {
      Subsquares.readQuadrants(work.branches, work.claimed, from, count, below.batch, scratch);
    }
    Subsquares.wantNines(work.branches, work.claimed, from, count, below.batch, tag);
    if (leap.exponent >= level - 2) {
      below.batch.findKnown(tag);
      findMissing(leap, below, level - 1, 9 * count);
    } else {
      below.batch.intern();
      findMiddles(level - 1, 9 * count);
    }
    Subsquares.wantFours(count, below.batch);
    below.batch.findKnown(tag);
    findMissing(leap, below, level - 1, Subsquares.PLACES_A_BRANCH * count);
    Subsquares.wantResults(count, below.batch);
    below.batch.intern();
    below.held = 0;
  }

  /** Takes the middles of a batch's branches for their results, as no time is to pass. */
  private void findMiddles(int level, int count) {
    BranchBatch batch = at(level).batch;
    if (level == lowestLevel) {
      for (int i = 0; i < count; i++) {
        scratch[i] = batch.branchAt(i);
      }
      for (int from = 0; from < count; from += BATCH) {
        stepper.step(scratch, from, Math.min(count, from + BATCH), 0, scratch);
      }
    } else {
      Subsquares.wantMiddles(batch, count, at(level - 1).batch);
      at(level - 1).batch.intern();
    }
    for (int i = 0; i < count; i++) {
      batch.setResultAt(i, level == lowestLevel ? scratch[i] : at(level - 1).batch.branchAt(i));
    }
  }

  /** Hands an idle thread half of what is left at the highest level that it can take. */
  private void share(Leap leap, int current) {
    for (Handover other : leap.handovers) {
      int highest = Math.min(other.highestWanted(), lowestLevel + levels.length - 1);
      for (int level = highest; level >= current; level--) {
        Level work = at(level);
        int half = (work.end - work.next + (level == current ? 0 : 1)) / 2;
        if (half > 0 && half >= LEAST_SHARE >> Math.min(level - lowestLevel, 16)) {
          if (other.give(level, work.claimed, work.end - half, work.end)) {
            work.end -= half;
          }
          break;
        }
      }
    }
  }

  /** Computes what another thread hands over, or else pauses, and returns the pauses in a row. */
  private int helpOrPause(Leap leap, int highestLevel, int waits) {
    leap.beforePause(thread, waits);
    Handover.Share share = leap.handovers[thread].ask(highestLevel, waits);
    if (share == null) {
      return waits + 1;
    }
    takeOver(leap, share);
    return 0;
  }

  private void takeOver(Leap leap, Handover.Share share) {
    Level work = at(share.level);
    work.next = 0;
    work.end = share.branches.length;
    System.arraycopy(share.branches, 0, work.claimed, 0, work.end);
    computeClaimed(leap, share.level);
  }
}
