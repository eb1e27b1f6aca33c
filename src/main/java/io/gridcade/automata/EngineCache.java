package io.gridcade.automata;

import io.gridcade.automata.kernels.Engine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the engines of the latest steps, so that a run goes on with its tables. Together they may
 * take a third of the heap, or one engine's budget, and one that is not used again soon is let go.
 * Any thread may use it.
 */
final class EngineCache {
  static final EngineCache SHARED =
      new EngineCache(
          EngineChoice.mostMegabytes() / 2,
          CompletableFuture.delayedExecutor(10, TimeUnit.SECONDS, Runnable::run));

  private final long mostMegabytes;
  private final Executor sweeper;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private long sweeps;
  private boolean isSweepPlanned;

  private record Entry(Universe reached, EngineChoice choice, Engine engine, long sweep) {}

  /** Creates a cache, in which an engine lasts for two of the delays of an executor. */
  EngineCache(long mostMegabytes, Executor sweeper) {
    this.mostMegabytes = mostMegabytes;
    this.sweeper = sweeper;
  }

  /** Takes out the engine that has reached a universe, or else makes room for a new one. */
  @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as a step.
  synchronized Optional<Engine> take(Universe universe, EngineChoice choice) {
    for (Iterator<Entry> each = entries.iterator(); each.hasNext(); ) {
      Entry entry = each.next();
      if (entry.reached == universe
          && entry.choice.engine() == choice.engine()
          && entry.choice.megabytes() == choice.megabytes()) {
        each.remove();
        return Optional.of(entry.engine);
      }
    }
    makeRoom(choice);
    return Optional.empty();
  }

  synchronized void put(Universe reached, EngineChoice choice, Engine engine) {
    makeRoom(choice);
    entries.add(new Entry(reached, choice, engine, sweeps));
    planSweep();
  }

  private void makeRoom(EngineChoice choice) {
    long megabytes = choice.megabytes();
    for (Entry entry : entries) {
      megabytes += entry.choice.megabytes();
    }
    while (megabytes > mostMegabytes && !entries.isEmpty()) {
      megabytes -= entries.remove().choice.megabytes();
    }
  }

  private void planSweep() {
    if (!isSweepPlanned && !entries.isEmpty()) {
      isSweepPlanned = true;
      sweeper.execute(this::sweep);
    }
  }

  private synchronized void sweep() {
    entries.removeIf(entry -> entry.sweep < sweeps);
    sweeps++;
    isSweepPlanned = false;
    planSweep();
  }
}
