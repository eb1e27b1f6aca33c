package io.gridcade.automata.kernels;

import io.gridcade.automata.rules.Rule;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Cells a nanosecond on one core, for each kernel. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class KernelBenchmark {
  private static final int ROWS = 56;

  @Param({"vector", "plain", "totalistic", "diagram"})
  public String kind;

  private final long[] from = new SplittableRandom(1).longs(Patch.SIDE + Kernel.SLACK).toArray();
  private final long[] to = new long[from.length];
  private Kernel kernel;

  @Setup
  public void choose() {
    kernel =
        switch (kind) {
          case "vector" -> VectorSupport.load().orElseThrow();
          case "plain" -> new LifeKernel();
          case "totalistic" -> new TotalisticKernel(Rule.parse("B36/S23"));
          default -> new DiagramKernel(Rule.parse("B2-a/S12"));
        };
  }

  @Benchmark
  @OperationsPerInvocation(ROWS * Patch.SIDE)
  public long[] step() {
    kernel.step(from, to, ROWS);
    return to;
  }
}
