package io.gridcade.automata;

import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.kernels.Engine;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Watches a long run on a bounded grid for a repeat, by Brent's method, and skips the cycles. */
final class CycleSkipper implements Engine {
  private static final BigInteger LAP = BigInteger.valueOf(1024);

  private final Engine engine;
  private @Nullable Cells mark;
  private BigInteger sinceMark = BigInteger.ZERO;
  private BigInteger markLife = LAP;
  private @Nullable BigInteger cycle;

  CycleSkipper(Engine engine) {
    this.engine = engine;
  }

  @Override
  public BigInteger advance(BigInteger most) {
    if (cycle != null) {
      return most.compareTo(cycle) >= 0 ? most.subtract(most.mod(cycle)) : engine.advance(most);
    }
    BigInteger done = engine.advance(most.min(LAP.subtract(sinceMark.mod(LAP))));
    sinceMark = sinceMark.add(done);
    if (sinceMark.mod(LAP).signum() == 0) {
      Cells now = engine.cells();
      if (now.equals(mark)) {
        cycle = sinceMark;
      } else if (sinceMark.equals(markLife)) {
        mark = now;
        markLife = markLife.shiftLeft(1);
        sinceMark = BigInteger.ZERO;
      }
    }
    return done;
  }

  @Override
  public Cells cells() {
    return engine.cells();
  }
}
