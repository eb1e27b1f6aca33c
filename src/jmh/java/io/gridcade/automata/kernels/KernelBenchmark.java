package io.gridcade.automata.kernels;

import io.gridcade.automata.circuits.Circuit;
import io.gridcade.automata.circuits.RuleCircuits;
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

  @Param({"B3/S23", "B36/S23", "B3678/S34678", "B3/S2-i34q", "B2-a/S12", "345/2/4", "WireWorld"})
  public String rule;

  @Param({"true", "false"})
  public boolean vectors;

  private final long[] from = new SplittableRandom(1).longs(2 * Kernel.PLANE).toArray();
  private final long[] to = new long[from.length];
  private Kernel kernel;

  @Setup
  public void choose() {
    Circuit circuit = RuleCircuits.of(Rule.parse(rule).transition(), 0).orElseThrow();
    kernel = vectors ? KernelCompiler.vector(circuit).orElseThrow() : KernelCompiler.plain(circuit);
  }

  @Benchmark
  @OperationsPerInvocation(ROWS * Patch.SIDE)
  public long[] step() {
    kernel.step(from, to, ROWS);
    return to;
  }
}
