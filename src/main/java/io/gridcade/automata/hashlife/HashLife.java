package io.gridcade.automata.hashlife;

import static io.gridcade.automata.cells.Node.NE;
import static io.gridcade.automata.cells.Node.NW;
import static io.gridcade.automata.cells.Node.SE;
import static io.gridcade.automata.cells.Node.SW;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.NodeStack;
import io.gridcade.automata.kernels.Cores;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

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

  private static final double FULLEST_AFTER_COLLECTING = 0.85;

  /** The exponent from which a run is far beyond the reach of tiles. */
  public static final int FAR = 30;

  private final Rule rule;
  private final long bytes;
  private final int threads;
  private final List<Patch> patches = new ArrayList<>();
  private final List<HashLifeWalk> walks = new ArrayList<>();
  private final LeapCosts costs;
  private boolean mayTryGrid = true;
  private @Nullable StaggeredGrid grid;
  private int tries;
  private HashStore store;
  private int root;
  private int rootLevel;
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
    store = new HashStore(bytes, rule, parity);
    load(states);
    costs = new LeapCosts(store.leaves.shape.level + 1, store.takeCounts());
  }

  /** Replaces the cells, and keeps every result that has been computed. */
  private void load(CellStates states) {
    root = 0;
    rootLevel = states.level();
    Map<NodeStack, Integer> known = new HashMap<>();
    for (boolean hasCollected = false; ; ) {
      try {
        root = store.add(states.root(rule.depth()), known);
        return;
      } catch (NodeTable.Full e) {
        if (!store.grow()) {
          if (hasCollected) {
            throw store.outOfRoom();
          }
          collect();
          known.clear();
          hasCollected = true;
        }
      }
    }
  }

  private void collect() {
    Collector collector = store.collector();
    collector.keep(root, rootLevel);
    walks.forEach(walk -> walk.keepHeld(collector));
    walks.clear();
    if (grid != null) {
      grid.sites.keep(collector);
    }
    collector.collect();
    if (grid != null) {
      grid.sites.renumber(collector);
    }
    root = collector.numberOf(root, rootLevel);
    if (store.shareInUse() > FULLEST_AFTER_COLLECTING) {
      throw store.outOfRoom();
    }
  }

  private HashLifeWalk walk(int thread) {
    if (thread == patches.size()) {
      patches.add(Patch.of(rule));
    }
    if (thread == walks.size()) {
      walks.add(new HashLifeWalk(store, patches.get(thread)));
    }
    return walks.get(thread);
  }

  @Override
  public CellStates states() {
    return store.extract(root, rootLevel).states();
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
      CellStates states = states();
      store = new HashStore(bytes, rule, store.parity ^ 1);
      walks.clear();
      load(states);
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
    load(TorusUnfolding.of(before, rule.grid(), power));
    try {
      leap(power);
    } catch (Leap.Abandoned e) {
      load(before);
      throw e;
    }
    load(states().within(rule.grid().box()));
  }

  /**
   * Returns whether a leap is much of a run, and near its end. Only then can the tree be done
   * without, as it may yet learn to go exponentially faster.
   */
  private boolean isLastPart(BigInteger stint, BigInteger most) {
    return done.max(most).compareTo(stint.shiftLeft(LAST_DOUBLINGS)) < 0;
  }

  private boolean leapsWithoutTree(int power) {
    return mayTryGrid
        && costs.allowanceFor(power).map(allowance -> leapsAsGrid(allowance, power)).orElse(false);
  }

  /** Goes on by a power of two as a staggered grid, if it may, and returns whether it did. */
  boolean leapsAsGrid(LeapCosts.Allowance allowance, int power) {
    withRoom(() -> pad(power));
    if (!StaggeredGrid.reaches(allowance.level(), rootLevel)) {
      return false;
    }
    try {
      withRoom(() -> grid = newGrid(allowance, power));
      StaggeredGrid made = requireNonNull(grid);
      withRoom(
          () -> {
            Leap leap = nextTry(power);
            root = leap.run(made.level, walk -> made.treeAfter(leap, walk));
          });
      return true;
    } catch (StaggeredGrid.TooCostly e) {
      mayTryGrid = false;
      return false;
    } finally {
      grid = null;
    }
  }

  private StaggeredGrid newGrid(LeapCosts.Allowance allowance, int power) {
    int step = StaggeredGrid.stepPower(allowance.level());
    int odd = after(root, step);
    return new StaggeredGrid(store, allowance, power, rootLevel, root, odd, after(odd, step));
  }

  /** Goes on by a power of two. */
  private void leap(int power) {
    withRoom(
        () -> {
          pad(power);
          root = after(root, power);
        });
    costs.note(power, store.takeCounts());
  }

  /** Returns a tree of the root's level, 2 to some power of generations later. */
  private int after(int tree, int power) {
    int outer = padded(tree);
    Leap leap = nextTry(power);
    return leap.run(rootLevel + 1, walk -> walk.resultOf(leap, outer, rootLevel + 1));
  }

  /** The pattern must lie in the middle quarter, with a rim that it cannot cross in the time. */
  private void pad(int power) {
    while (rootLevel < power + 2 || !hasEmptyRim()) {
      root = padded(root);
      rootLevel++;
    }
  }

  private Leap nextTry(int power) {
    return new Leap(power, ++tries | Integer.MIN_VALUE, threads, this::walk, this::check);
  }

  /** Does some work, and makes room and starts it again whenever a table is full. */
  private void withRoom(Runnable work) {
    for (int collections = 0; ; ) {
      try {
        work.run();
        return;
      } catch (NodeTable.Full e) {
        // Starting again is cheap: the results so far lead straight back to this point.
        if (!store.grow()) {
          if (++collections > store.mostCollections()) {
            throw store.outOfRoom();
          }
          collect();
        }
      }
    }
  }

  private void check() {
    Interrupts.check();
    if (isLate.getAsBoolean()) {
      throw new Leap.Abandoned();
    }
  }

  private boolean hasEmptyRim() {
    for (int outer = NW; outer <= SE; outer++) {
      for (int inner = NW; inner <= SE; inner++) {
        if (inner != SE - outer
            && store.branches(rootLevel - 1).part(partOf(root, outer), inner) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  private int padded(int tree) {
    Node.checkLevel(rootLevel + 1);
    return store.intern(
        rootLevel + 1,
        store.intern(rootLevel, 0, 0, 0, partOf(tree, NW)),
        store.intern(rootLevel, 0, 0, partOf(tree, NE), 0),
        store.intern(rootLevel, 0, partOf(tree, SW), 0, 0),
        store.intern(rootLevel, partOf(tree, SE), 0, 0, 0));
  }

  private int partOf(int tree, int quadrant) {
    return store.branches(rootLevel).part(tree, quadrant);
  }
}
