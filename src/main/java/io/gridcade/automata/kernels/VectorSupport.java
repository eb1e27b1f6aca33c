package io.gridcade.automata.kernels;

import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Brings in the Vector API kernel, where it can be had and is faster.
 *
 * <p>The module is loaded on demand, since {@code --add-modules} prints a warning and slows every
 * start. The kernel crawls until the JIT has compiled it, so it is warmed on a thread of its own
 * while the plain kernel works.
 */
public final class VectorSupport {
  private static final String MODULE = "jdk.incubator.vector";
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private static volatile Kernel best = new LifeKernel();

  private VectorSupport() {}

  /** Starts to get the kernel ready, in the background. */
  public static void warmUp() {
    if (!STARTED.getAndSet(true)) {
      Thread thread = new Thread(() -> load().ifPresent(VectorSupport::adoptOnceFaster), "vectors");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Returns the fastest kernel for B3/S23 that is ready now. */
  static Kernel lifeKernel() {
    return best;
  }

  public static Optional<Kernel> load() {
    try {
      // The jar's manifest opens this package. A patch has slack, so checks of bounds never fail.
      System.setProperty(MODULE + ".VECTOR_ACCESS_OOB_CHECK", "0");
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
      return Optional.of(
          Class.forName("io.gridcade.automata.kernels.VectorLifeKernel")
              .asSubclass(Kernel.class)
              .getDeclaredConstructor()
              .newInstance());
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty();
    }
  }

  private static void adoptOnceFaster(Kernel vectors) {
    long[] from = new SplittableRandom(0).longs(Patch.SIDE + Kernel.SLACK).toArray();
    long[] to = new long[from.length];
    long start = System.nanoTime();
    while (System.nanoTime() - start < PATIENCE.toNanos()) {
      if (time(vectors, from, to) < time(best, from, to)) {
        best = vectors;
        return;
      }
      LockSupport.parkNanos(1_000_000);
    }
  }

  private static long time(Kernel kernel, long[] from, long[] to) {
    long start = System.nanoTime();
    for (int i = 0; i < 200; i++) {
      kernel.step(from, to, Patch.SIDE - 2 - 2 * (i % 16));
    }
    return System.nanoTime() - start;
  }
}
