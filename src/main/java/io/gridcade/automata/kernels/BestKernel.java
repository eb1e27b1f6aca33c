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
  private static final long PATIENCE_NANOS = 10_000_000_000L;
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
              KernelCompiler.vector(circuit).ifPresent(this::adoptOnceFaster);
            }
          });
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "kernels");
    thread.setDaemon(true);
    thread.start();
  }

  private void adoptOnceFaster(Kernel vectors) {
    long[] from = new long[Kernel.PLANE * circuit.outputs().length()];
    long[] to = new long[from.length];
    long start = System.nanoTime();
    while (System.nanoTime() - start < PATIENCE_NANOS) {
      if (time(vectors, from, to) < time(best, from, to)) {
        best = vectors;
        if (Boolean.getBoolean("trace"))
          System.err.println(
              "adopted "
                  + circuit.gates().size()
                  + " after "
                  + (System.nanoTime() - start) / 1000000
                  + " at "
                  + System.currentTimeMillis() % 100000);
        return;
      }
      LockSupport.parkNanos(Long.getLong("park", 2_000_000));
    }
  }

  private static long time(Kernel kernel, long[] from, long[] to) {
    long start = System.nanoTime();
    for (int rows = 8; rows < Patch.SIDE; rows += 2) {
      kernel.step(from, to, rows);
    }
    return System.nanoTime() - start;
  }
}
