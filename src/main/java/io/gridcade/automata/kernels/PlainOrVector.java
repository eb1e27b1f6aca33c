package io.gridcade.automata.kernels;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * Holds the plain code for a job until the same job on vectors has become faster. Code on vectors
 * crawls until the JIT has compiled it, so it is warmed on a thread of its own meanwhile.
 */
public final class PlainOrVector<T> {
  private static final int MOST_TRIES = 3;

  /** Unless it is told to be quicker, the JIT does not begin before this many calls. */
  private static final int CALLS_TO_COMPILE = 6000;

  private static final int CALLS_A_PAUSE = 200;
  private static final int WINS_TO_ADOPT = 2;
  private static final int TIMED_ROWS = 4 * Patch.SIDE;
  private static final long PAUSE_NANOS = 4_000_000;
  private static final long PATIENCE_NANOS = 2_000_000_000;
  private static final Object ONE_AT_A_TIME = new Object();

  private final Supplier<Optional<T>> vectors;
  private final ObjIntConsumer<T> exercise;
  private final AtomicBoolean isWarming = new AtomicBoolean();
  private volatile T best;

  /**
   * Begins with the plain code.
   *
   * @param vectors makes the code on vectors, if Java has vectors
   * @param exercise does the job on some number of rows of its own
   */
  public PlainOrVector(T plain, Supplier<Optional<T>> vectors, ObjIntConsumer<T> exercise) {
    this.best = plain;
    this.vectors = vectors;
    this.exercise = exercise;
  }

  public T now() {
    return best;
  }

  public void warmUp() {
    if (!isWarming.getAndSet(true)) {
      Cores.inBackground(
          () -> {
            synchronized (ONE_AT_A_TIME) {
              warm();
            }
          });
    }
  }

  /**
   * The JIT sometimes compiles before it has seen enough of the Vector API, so it gets more tries.
   */
  private void warm() {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      Optional<T> other = Cores.lend(() -> vectors.get().map(this::exercised));
      if (other.isEmpty() || becomesFaster(other.get())) {
        best = other.orElse(best);
        return;
      }
    }
  }

  /** The JIT compiles a method after a number of calls, so each call does as little as it can. */
  @CanIgnoreReturnValue
  private T exercised(T way) {
    for (int call = 0; call < CALLS_A_PAUSE; call++) {
      exercise.accept(way, 1);
    }
    return way;
  }

  /** A busy JIT forgets a method that is no longer called, so the calls go on. */
  private boolean becomesFaster(T other) {
    int wins = 0;
    long start = System.nanoTime();
    for (int calls = 0;
        wins < WINS_TO_ADOPT && System.nanoTime() - start < PATIENCE_NANOS;
        calls += CALLS_A_PAUSE) {
      wins = time(exercised(other)) < time(exercised(best)) ? wins + 1 : 0;
      LockSupport.parkNanos(wins == 0 ? PAUSE_NANOS : 0);
      start = calls < CALLS_TO_COMPILE ? System.nanoTime() : start;
    }
    return wins == WINS_TO_ADOPT;
  }

  private long time(T way) {
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 2; run++) {
      long start = System.nanoTime();
      exercise.accept(way, TIMED_ROWS);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }
}
