package io.gridcade.automata.hashlife;

import static io.gridcade.automata.cells.Node.NE;
import static io.gridcade.automata.cells.Node.NW;
import static io.gridcade.automata.cells.Node.SE;
import static io.gridcade.automata.cells.Node.SW;
import static java.util.Objects.requireNonNull;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.NodeStack;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.rules.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pattern in HashLife's tables, and the threads' walks that take it on by leaps. */
final class HashTree {
  private static final double FULLEST_AFTER_COLLECTING = 0.85;

  final HashStore store;

  private final Rule rule;
  private final int threads;
  private final Runnable check;
  private final List<Patch> patches = new ArrayList<>();
  private final List<HashLifeWalk> walks = new ArrayList<>();
  private @Nullable StaggeredGrid grid;
  private int tries;
  private int root;
  private int rootLevel;

  /** Takes a check, which is called every so often in a leap and may end it by throwing. */
  HashTree(CellStates states, Rule rule, HashStore store, int threads, Runnable check) {
    this.rule = rule;
    this.store = store;
    this.threads = threads;
    this.check = check;
    load(states);
  }

  CellStates states() {
    return store.extract(root, rootLevel).states();
  }

  /** Replaces the cells, and keeps every result that has been computed. */
  void load(CellStates states) {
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
    } catch (StaggeredGrid.TooCostly | AutomatonException e) {
      // A grid holds three trees, so there may be room without it.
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
  void leap(int power) {
    withRoom(
        () -> {
          pad(power);
          root = after(root, power);
        });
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
    return new Leap(power, ++tries | Integer.MIN_VALUE, threads, this::walk, check);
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
