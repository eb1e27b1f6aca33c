package io.gridcade.automata.hashlife;

import static io.gridcade.automata.cells.Node.NE;
import static io.gridcade.automata.cells.Node.NW;
import static io.gridcade.automata.cells.Node.SE;
import static io.gridcade.automata.cells.Node.SW;
import static io.gridcade.automata.hashlife.Branches.pair;

import java.util.Arrays;

/**
 * One leap of a pattern as a grid of HashLife's nodes, with no tree above them. A step replaces
 * each four neighbours by their result, so the grid goes half a node south-east and back by turns.
 * Where all four are as they were two steps ago, nothing is looked up.
 *
 * <p>In a machine of which little moves and nothing large repeats, the upper levels of the tree are
 * most of HashLife's work, and are of no use.
 */
final class StaggeredGrid {
  /** A grid is given up once it is ahead of its allowance of lookups by this share of it. */
  private static final double SLACK = 1.0 / 32;

  /** The level of the branches that are looked up. The grid's nodes are their quadrants. */
  final int level;

  final Sites sites;

  private final HashStore store;
  private final long mostSites;
  private final double mostLookups;
  private final long allSteps;
  private long steps = 2;
  private long lookups;

  /** The slots to compute in this step, of which the first {@link #computed} are done. */
  private int[] due = {};

  private int dueCount;
  private int computed;
  private int[] listed = {};
  private int listedCount;
  private boolean[] isListed = {};

  /** Unwinds a try that needs more than its allowance. */
  static final class TooCostly extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooCostly() {
      super(null, null, false, false);
    }
  }

  /**
   * Prepares a leap of 2 to some power, in which the pattern stays within its tree.
   *
   * @param trees the tree at the start, after one step and after two
   * @throws TooCostly here or in a step
   */
  StaggeredGrid(
      HashStore store, LeapCosts.Allowance allowance, int power, int treeLevel, int... trees) {
    this.store = store;
    level = allowance.level();
    mostSites = Math.min(allowance.sites(), store.mostObjects());
    mostLookups = allowance.lookups();
    allSteps = 1L << (power - stepPower(level));
    sites = new Sites(store, level - 1, treeLevel, trees[2], trees[1]);
    listChanges(trees[0], trees[2], treeLevel, 0, 0);
    beginStep();
  }

  /** Returns the power of two of the generations in a step. */
  static int stepPower(int level) {
    return level - 2;
  }

  /** Returns whether the places and the steps of a grid can be counted, in a tree of some level. */
  static boolean reaches(int level, int treeLevel) {
    return treeLevel - level < Integer.SIZE - 4;
  }

  private void listChanges(int before, int after, int nodeLevel, int column, int row) {
    if (before != after && nodeLevel < level) {
      listAround(sites.evenSlot(column, row));
      checkCost();
    }
    for (int part = NW; part <= SE && before != after && nodeLevel >= level; part++) {
      listChanges(
          store.branches(nodeLevel).part(before, part),
          store.branches(nodeLevel).part(after, part),
          nodeLevel - 1,
          2 * column + (part & 1),
          2 * row + (part >> 1));
    }
  }

  private void listAround(int changed) {
    for (int quadrant = NW; quadrant <= SE; quadrant++) {
      int slot = sites.overlap(changed, quadrant);
      if (slot >= isListed.length) {
        makeRoom(slot);
      }
      if (!isListed[slot]) {
        isListed[slot] = true;
        listed[listedCount++] = slot;
      }
    }
  }

  private void makeRoom(int slot) {
    isListed = Arrays.copyOf(isListed, 2 * slot);
    listed = Arrays.copyOf(listed, slot);
    due = Arrays.copyOf(due, slot);
  }

  private void checkCost() {
    if (sites.count() > mostSites || lookups > mostLookups * (SLACK + (double) steps / allSteps)) {
      throw new TooCostly();
    }
  }

  private void beginStep() {
    int[] spare = due;
    due = listed;
    listed = spare;
    dueCount = listedCount;
    listedCount = 0;
    computed = 0;
  }

  /**
   * Takes all the leap's steps, and returns the tree. If a table fills up, it goes on when it is
   * called again.
   */
  int treeAfter(Leap leap, HashLifeWalk walk) {
    BranchBatch batch = walk.batchAt(level);
    for (; steps < allSteps && dueCount > 0; steps++) {
      while (computed < dueCount) {
        int count = Math.min(dueCount - computed, HashLifeWalk.MOST_WANTED);
        want(batch, count);
        walk.findResults(leap, level, count);
        take(batch, count);
        checkCost();
      }
      beginStep();
    }
    return sites.tree();
  }

  private void want(BranchBatch batch, int count) {
    batch.begin();
    for (int i = 0; i < count; i++) {
      int slot = due[computed + i];
      batch.add(
          pair(nodeOver(slot, NW), nodeOver(slot, NE)),
          pair(nodeOver(slot, SW), nodeOver(slot, SE)),
          i);
    }
  }

  private int nodeOver(int slot, int quadrant) {
    return sites.node(sites.overlap(slot, quadrant));
  }

  /** Makes no site, and so cannot find a table full: wanting a slot has found its overlaps. */
  private void take(BranchBatch batch, int count) {
    for (int i = 0; i < count; i++) {
      int slot = due[computed++];
      isListed[slot] = false;
      if (sites.node(slot) != batch.resultAt(i)) {
        sites.setNode(slot, batch.resultAt(i));
        listAround(slot);
      }
    }
    lookups += count;
  }
}
