package io.gridcade.automata.hashlife;

import com.google.common.primitives.Ints;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.kernels.Cores;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Gosper's HashLife. It knows only the endless plane, so a bounded grid is unfolded onto that for
 * each leap.
 *
 * <p>A long leap uses every core. The threads share the tables, and hand each other work.
 */
public final class HashLife implements Engine {
  private static final int LEAST_FIRST_EXPONENT = 8;
  private static final int MOST_FIRST_EXPONENT = 12;

  /**
   * The first leap is about a sixteenth of the run, as even a short one rebuilds the whole tree.
   */
  private static final int EXPONENT_BELOW_RUN = 4;

  /** A run's last part is within this many doublings of its end. */
  private static final int LAST_DOUBLINGS = 3;

  private static final int CHECKS_IF_SIMPLE = 100;

  /** The exponent from which a run is far beyond the reach of tiles. */
  public static final int FAR = 30;

  private final Rule rule;
  private final long bytes;
  private final int threads;
  private final LeapCosts costs;
  private HashTree tree;
  private boolean mayTryGrid = true;
  private BigInteger done = BigInteger.ZERO;
  private BooleanSupplier isLate = () -> false;

  /** Creates an engine for some states, which are at a generation of the given parity. */
  public HashLife(CellStates states, Rule rule, int parity, long bytes) {
    this(states, rule, parity, bytes, Cores.count());
  }

  HashLife(CellStates states, Rule rule, int parity, long bytes, int threads) {
    this.rule = rule;
    this.bytes = bytes;
    this.threads = threads;
    tree = treeOf(states, parity);
    costs = new LeapCosts(tree.store.leaves.shape.level + 1, tree.store.takeCounts());
  }

  private HashTree treeOf(CellStates states, int parity) {
    return new HashTree(states, rule, new HashStore(bytes, rule, parity), threads, this::check);
  }

  @Override
  public CellStates states() {
    return tree.states();
  }

  /**
   * Returns the generations of the next leap. Leaps double, so that a long run shows progress, and
   * the low bits of a count go first, so that no length of leap has to be come back to.
   */
  public BigInteger stint(BigInteger most) {
    int first =
        Ints.constrainToRange(
            most.bitLength() - 1 - EXPONENT_BELOW_RUN, LEAST_FIRST_EXPONENT, MOST_FIRST_EXPONENT);
    return BigInteger.ONE.shiftLeft(
        Ints.min(
            Math.max(first, done.bitLength() - 1),
            most.getLowestSetBit(),
            TorusUnfolding.highestPower(rule.grid())));
  }

  @Override
  public BigInteger advance(BigInteger most) {
    if (done.signum() == 0
        && most.bitLength() > FAR
        && rule.grid().isEndless()
        && leapsQuickly(most.bitLength() - 1)) {
      done = BigInteger.ONE.shiftLeft(most.bitLength() - 1);
      return done;
    }
    BigInteger stint = stint(most);
    int power = stint.bitLength() - 1;
    if (!rule.grid().isEndless()) {
      leapUnfolded(power);
    } else if (!isLastPart(stint, most) || !leapsWithoutTree(power)) {
      leap(power);
    }
    if (rule.blinks() && power == 0) {
      tree = treeOf(states(), tree.store.parity ^ 1);
    }
    done = done.add(stint);
    return stint;
  }

  /** Does as {@link #advance}, but returns 0 with the cells unchanged if time runs out. */
  public BigInteger advanceUnless(BooleanSupplier late, BigInteger most) {
    isLate = late;
    try {
      return advance(most);
    } catch (Leap.Abandoned e) {
      return BigInteger.ZERO;
    } finally {
      isLate = () -> false;
    }
  }

  /** Leaps of different lengths share few results, so a simple pattern gets there sooner in one. */
  private boolean leapsQuickly(int power) {
    BooleanSupplier usual = isLate;
    AtomicInteger checks = new AtomicInteger();
    isLate = () -> checks.incrementAndGet() > CHECKS_IF_SIMPLE;
    try {
      leap(power);
      return true;
    } catch (Leap.Abandoned e) {
      return false;
    } finally {
      isLate = usual;
    }
  }

  private void leapUnfolded(int power) {
    CellStates before = states();
    tree.load(TorusUnfolding.of(before, rule.grid(), power));
    try {
      leap(power);
    } catch (Leap.Abandoned e) {
      tree.load(before);
      throw e;
    }
    tree.load(states().within(rule.grid().box()));
  }

  /**
   * Returns whether a leap is much of a run, and near its end. Only then can the tree be done
   * without, as it may yet learn to go exponentially faster.
   */
  private boolean isLastPart(BigInteger stint, BigInteger most) {
    return done.max(most).compareTo(stint.shiftLeft(LAST_DOUBLINGS)) < 0;
  }

  private boolean leapsWithoutTree(int power) {
    Optional<LeapCosts.Allowance> allowance =
        mayTryGrid ? costs.allowanceFor(power) : Optional.empty();
    if (allowance.isEmpty()) {
      return false;
    }
    mayTryGrid = tree.leapsAsGrid(allowance.get(), power);
    return mayTryGrid;
  }

  private void leap(int power) {
    tree.leap(power);
    costs.note(power, tree.store.takeCounts());
  }

  private void check() {
    Interrupts.check();
    if (isLate.getAsBoolean()) {
      throw new Leap.Abandoned();
    }
  }
}
