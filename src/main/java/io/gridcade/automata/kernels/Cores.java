package io.gridcade.automata.kernels;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Where the engines and the census get their threads, and how many one run may keep busy. */
public final class Cores {
  private static volatile int count = Runtime.getRuntime().availableProcessors();

  private static final AtomicInteger LENT = new AtomicInteger();

  /**
   * Does the items from one index up to another, on the thread with a number below {@link #count}.
   */
  public interface Work {
    void run(int thread, int from, int to);
  }

  private Cores() {}

  /** Keeps every run on its caller's thread, as a server must. */
  public static void useOne() {
    count = 1;
  }

  public static int count() {
    return count;
  }

  /** Starts some work on a thread of its own, which does not keep the program alive. */
  @CanIgnoreReturnValue
  public static Thread inBackground(Runnable work) {
    Thread thread = new Thread(work, "automata");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /**
   * Runs some work, such as compiling a faster kernel, and keeps a core free of shared work
   * meanwhile.
   */
  static <T> T lend(Supplier<T> work) {
    LENT.incrementAndGet();
    try {
      return work.get();
    } finally {
      LENT.decrementAndGet();
    }
  }

  /**
   * Shares out some items, so many at a time, and returns when all are done. A thread begins with
   * the same part of them each time, and then helps the others. Its cache still holds the end of
   * that part, so callers go forwards and backwards by turns.
   */
  public static void share(int items, int aShare, int mostThreads, boolean backwards, Work work) {
    int shares = (items + aShare - 1) / aShare;
    int threads = Math.max(1, Math.min(mostThreads - LENT.get(), shares / 2));
    AtomicIntegerArray taken = new AtomicIntegerArray(threads);
    IntConsumer worker =
        thread -> {
          for (int turn = 0; turn < threads; turn++) {
            int part = (thread + turn) % threads;
            int first = shares * part / threads;
            int count = shares * (part + 1) / threads - first;
            for (int i = taken.getAndIncrement(part); i < count; i = taken.getAndIncrement(part)) {
              int from = aShare * (first + (backwards ? count - 1 - i : i));
              work.run(thread, from, Math.min(items, from + aShare));
            }
          }
        };
    List<ForkJoinTask<?>> helpers = new ArrayList<>();
    for (int thread = 1; thread < threads; thread++) {
      int number = thread;
      helpers.add(ForkJoinTask.adapt(() -> worker.accept(number)).fork());
    }
    worker.accept(0);
    helpers.forEach(ForkJoinTask::join);
  }
}
