package io.gridcade.automata;

import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Watches a long run for a repeat, in place or along an endless side, by Brent's method, and skips
 * the cycles. The cells are read out only when their fingerprint comes back.
 */
final class CycleSkipper implements Engine {
  private static final BigInteger LAP = BigInteger.valueOf(1024);

  private final Engine engine;
  private final Grid grid;
  private final Rule rule;
  private int mark;

  /**
   * The cells when the mark's fingerprint first came back, and how long after the mark that was.
   */
  private @Nullable CellStates suspect;

  private BigInteger suspectAt = BigInteger.ZERO;
  private BigInteger sinceMark = BigInteger.ZERO;
  private BigInteger markLife = LAP;
  private @Nullable BigInteger cycle;
  private Point drift = Point.ORIGIN;

  /** How far the skipped cycles have moved the pattern from where the engine has it. */
  private Point offset = Point.ORIGIN;

  CycleSkipper(Engine engine, Rule rule) {
    this.engine = engine;
    this.grid = rule.grid();
    this.rule = rule;
  }

  @Override
  public BigInteger advance(BigInteger most) {
    if (cycle != null) {
      BigInteger cycles = most.divide(cycle);
      offset = offset.plus(new Point(drift.x().multiply(cycles), drift.y().multiply(cycles)));
      return cycles.signum() > 0 ? cycles.multiply(cycle) : engine.advance(most);
    }
    BigInteger done = engine.advance(most.min(LAP.subtract(sinceMark.mod(LAP))));
    sinceMark = sinceMark.add(done);
    if (sinceMark.mod(LAP).signum() == 0) {
      int fingerprint = engine.fingerprint();
      if (fingerprint == mark) {
        compare(engine.states());
      }
      if (sinceMark.equals(markLife)) {
        mark = fingerprint;
        suspect = null;
        markLife = markLife.shiftLeft(1);
        sinceMark = BigInteger.ZERO;
      }
    }
    return done;
  }

  private void compare(CellStates now) {
    if (suspect == null) {
      suspect = now;
      suspectAt = sinceMark;
    } else if (repeats(suspect, now)) {
      cycle = sinceMark.subtract(suspectAt);
    }
  }

  private boolean repeats(CellStates before, CellStates now) {
    if (before.plane(0).root.population != now.plane(0).root.population) {
      return false;
    }
    Point moved = corner(now).minus(corner(before));
    drift =
        new Point(
            grid.width() == 0 ? moved.x() : BigInteger.ZERO,
            grid.height() == 0 ? moved.y() : BigInteger.ZERO);
    return rule.allowsMove(drift) && before.moved(drift).equals(now);
  }

  private static Point corner(CellStates states) {
    return states.occupied().bounds().map(Box::first).orElse(Point.ORIGIN);
  }

  @Override
  public CellStates states() {
    return engine.states().moved(offset);
  }
}
