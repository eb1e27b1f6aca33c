package io.gridcade.automata.hashlife;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.automata.kernels.Cores;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One try at going on by a power of two, which ends when it is done, a table is full or its caller
 * gives up. It begins on the caller's thread, and brings in the others if it lasts.
 */
final class Leap {
  private static final int BATCHES_BETWEEN_CHECKS = 64;
  private static final int BATCHES_BEFORE_HELP = 128;
  private static final int PAUSES_BETWEEN_CHECKS = 32;

  /** A thread's lists take memory for each level, and the levels above this have little work. */
  private static final int HIGHEST_HELPED = 48;

  final int exponent;

  /** The tag of the branches that are being computed. Those of earlier tries count for nothing. */
  final int claimTag;

  /** Where each thread asks for work. The caller's comes first. */
  final Handover[] handovers;

  private final AtomicInteger asking = new AtomicInteger();
  private final IntFunction<HashLifeWalk> walks;
  private final Runnable check;
  private final List<Thread> helpers = new ArrayList<>();

  /** This is made beforehand, as the helpers must be stopped even if memory has run out. */
  private final Abandoned over = new Abandoned();

  private int highestLevel;
  private volatile @Nullable Throwable end;

  /** Unwinds work that is no longer wanted. */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  /**
   * Prepares a try.
   *
   * @param walks gives the walk of each thread, by its number
   * @param check is called every so often on the caller's thread, and may end the try by throwing
   */
  Leap(int exponent, int claimTag, int threads, IntFunction<HashLifeWalk> walks, Runnable check) {
    this.exponent = exponent;
    this.claimTag = claimTag;
    this.walks = walks;
    this.check = check;
    handovers = new Handover[threads];
    for (int thread = 0; thread < threads; thread++) {
      handovers[thread] = new Handover(asking);
    }
  }

  /** Returns the tag of the results that this leap wants from branches of some level. */
  int tagAt(int level) {
    return 1 + Math.min(exponent, level - 2);
  }

  boolean hasIdleThread() {
    return asking.get() > 0;
  }

  /**
   * Does some work with the caller's walk, on branches up to some level, and returns its result.
   */
  int run(int level, ToIntFunction<HashLifeWalk> work) {
    highestLevel = Math.min(level, HIGHEST_HELPED);
    try {
      return work.applyAsInt(walks.apply(0).join(0, level));
    } finally {
      end = over;
      for (int i = 0; i < helpers.size(); i++) {
        Uninterruptibles.joinUninterruptibly(helpers.get(i));
      }
    }
  }

  /** Is called by a thread before each batch, and throws if the try has ended. */
  void beforeBatch(int thread, int batches) {
    check(thread == 0 && batches % BATCHES_BETWEEN_CHECKS == 1);
    if (thread == 0 && batches == BATCHES_BEFORE_HELP && helpers.isEmpty()) {
      startHelpers();
    }
  }

  /** Is called by a thread that waits for others, and throws if the try has ended. */
  void beforePause(int thread, int pauses) {
    check(thread == 0 && pauses > Handover.PAUSES_AWAKE && pauses % PAUSES_BETWEEN_CHECKS == 0);
  }

  private void check(boolean asksCaller) {
    Throwable cause = end;
    if (cause != null) {
      Throwables.throwIfUnchecked(cause);
    }
    if (asksCaller) {
      check.run();
    }
  }

  private void startHelpers() {
    for (int thread = 1; thread < handovers.length; thread++) {
      HashLifeWalk walk = walks.apply(thread).join(thread, highestLevel);
      helpers.add(Cores.inBackground(() -> help(walk)));
    }
  }

  private void help(HashLifeWalk walk) {
    try {
      walk.help(this);
    } catch (RuntimeException | Error e) {
      // No other thread would compute what this one has claimed, so the try ends for all.
      end = e;
    }
  }
}
