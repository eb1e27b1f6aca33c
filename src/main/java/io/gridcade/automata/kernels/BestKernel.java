package io.gridcade.automata.kernels;

import io.gridcade.automata.circuits.Circuit;
import io.gridcade.automata.circuits.RuleCircuits;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LargerThanLife;
import io.gridcade.automata.rules.Rule;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The fastest kernel for a circuit that is ready now. A vector kernel crawls until the JIT has
 * compiled it, so it is warmed on a thread of its own while the plain one works.
 */
public final class BestKernel {
  private static final int MOST_KEPT = 32;

  private static final int MOST_TRIES = 3;
  private static final int CALLS_TO_COMPILE = 6000;
  private static final long PATIENCE_A_GATE = 20_000_000;
  private static final long PAUSE_NANOS = 5_000_000;
  private static final Map<Key, Optional<BestKernel>> KEPT =
      new LinkedHashMap<>(MOST_KEPT, 0.75f, true);
  private static final Object ONE_AT_A_TIME = new Object();

  private final Circuit circuit;
  private final AtomicBoolean isWarming = new AtomicBoolean();
  private volatile Kernel best;

  private record Key(Rule rule, int parity) {
    // Written out, since linking a record's own would delay a short run.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && rule.equals(key.rule) && parity == key.parity;
    }

    @Override
    public int hashCode() {
      return rule.hashCode() + parity;
    }
  }

  private BestKernel(Circuit circuit) {
    this.circuit = circuit;
    this.best = KernelCompiler.plain(circuit);
  }

  /** Returns the kernel for a step from a generation of some parity, if the rule has a circuit. */
  public static synchronized Optional<BestKernel> of(Rule rule, int parity) {
    if (rule.transition() instanceof LargerThanLife) {
      return Optional.empty();
    }
    Optional<BestKernel> kernel =
        KEPT.computeIfAbsent(
            new Key(rule.on(Grid.ENDLESS), rule.blinks() ? parity : 0),
            key -> RuleCircuits.of(rule.transition(), key.parity).map(BestKernel::new));
    if (KEPT.size() > MOST_KEPT) {
      KEPT.remove(KEPT.keySet().iterator().next());
    }
    return kernel;
  }

  /** Starts to get the kernels of a rule ready, for a run that is expected to be long. */
  public static void prepare(Supplier<Rule> rule) {
    inBackground(
        () -> {
          try {
            VectorSupport.load();
            of(rule.get(), 0).ifPresent(BestKernel::warmUp);
          } catch (RuntimeException e) {
            // The run meets the same fault, and reports it.
          }
        });
  }

  Kernel now() {
    return best;
  }

  void warmUp() {
    if (!isWarming.getAndSet(true)) {
      inBackground(
          () -> {
            synchronized (ONE_AT_A_TIME) {
              warm();
            }
          });
    }
  }

  static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "kernels");
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * The JIT sometimes compiles a kernel before it has seen enough of the Vector API, so it gets
   * more tries.
   */
  private void warm() {
    for (int tries = 1; tries <= MOST_TRIES; tries++) {
      Optional<Kernel> vectors =
          Cores.lend(() -> KernelCompiler.vector(circuit).map(this::exercised));
      if (vectors.isEmpty()
          || becomesFaster(vectors.get(), PATIENCE_A_GATE * tries * circuit.gates().size())) {
        best = vectors.orElse(best);
        return;
      }
    }
  }

  /** The JIT counts calls, and one vector a call is the least work that it counts. */
  private Kernel exercised(Kernel vectors) {
    long[] rows = new long[Kernel.PLANE * circuit.outputs().length()];
    for (int call = 0; call < CALLS_TO_COMPILE; call++) {
      vectors.step(rows, rows, 1);
    }
    return vectors;
  }

  private boolean becomesFaster(Kernel vectors, long patienceNanos) {
    long[] from = new long[Kernel.PLANE * circuit.outputs().length()];
    long[] to = new long[from.length];
    for (long start = System.nanoTime(); System.nanoTime() - start < patienceNanos; ) {
      if (time(vectors, from, to) < time(best, from, to)) {
        return true;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    return false;
  }

  private static long time(Kernel kernel, long[] from, long[] to) {
    long start = System.nanoTime();
    kernel.step(from, to, 4 * Patch.SIDE);
    return System.nanoTime() - start;
  }
}
