package io.gridcade.automata.hashlife;

import static io.gridcade.automata.cells.Node.NE;
import static io.gridcade.automata.cells.Node.NW;
import static io.gridcade.automata.cells.Node.SE;
import static io.gridcade.automata.cells.Node.SW;

import io.gridcade.automata.cells.LongMap;
import java.util.Arrays;

/**
 * The places of a {@link StaggeredGrid} that a change has come near. Each has two slots: an even
 * one for its node after an even number of steps, and an odd one for the node half a side to the
 * south-east after an odd number. Everywhere else the nodes are still those of two trees.
 */
final class Sites {
  /** The first site is not used, so that a slot of 0 can stand for one that is not known yet. */
  private static final int UNKNOWN = 0;

  private final HashStore store;
  private final int nodeLevel;
  private final int treeLevel;
  private final LongMap<Integer> byPlace = new LongMap<>();
  private int evenTree;
  private int oddTree;
  private long[] places = new long[1 << 8];
  private int[] nodes = new int[2 * places.length];
  private int[] overlaps = new int[4 * nodes.length];

  Sites(HashStore store, int nodeLevel, int treeLevel, int evenTree, int oddTree) {
    this.store = store;
    this.nodeLevel = nodeLevel;
    this.treeLevel = treeLevel;
    this.evenTree = evenTree;
    this.oddTree = oddTree;
  }

  int count() {
    return byPlace.size();
  }

  int node(int slot) {
    return nodes[slot];
  }

  void setNode(int slot, int node) {
    nodes[slot] = node;
  }

  /**
   * Returns one of the four slots of the other kind whose nodes overlap a slot's. They are both
   * what it is computed from and what is computed from it.
   */
  int overlap(int slot, int quadrant) {
    int other = overlaps[4 * slot + quadrant];
    return other == UNKNOWN ? findOverlap(slot, quadrant) : other;
  }

  private int findOverlap(int slot, int quadrant) {
    long place = places[slot >> 1];
    int isEven = 1 - (slot & 1);
    int other =
        evenSlot(
                LongMap.x(place) + (quadrant & 1) - isEven,
                LongMap.y(place) + (quadrant >> 1) - isEven)
            + isEven;
    overlaps[4 * slot + quadrant] = other;
    return other;
  }

  /** Returns the even slot of a place, which is counted in nodes from the trees' top left. */
  int evenSlot(int column, int row) {
    Integer known = byPlace.get(LongMap.key(column, row));
    if (known != null) {
      return 2 * known;
    }
    // This goes first, as it may find its table full.
    int odd =
        store.intern(
            nodeLevel,
            nodeOf(oddTree, nodeLevel - 1, 2 * column + 1, 2 * row + 1),
            nodeOf(oddTree, nodeLevel - 1, 2 * column + 2, 2 * row + 1),
            nodeOf(oddTree, nodeLevel - 1, 2 * column + 1, 2 * row + 2),
            nodeOf(oddTree, nodeLevel - 1, 2 * column + 2, 2 * row + 2));
    int site = count() + 1;
    if (site == places.length) {
      places = Arrays.copyOf(places, 2 * site);
      nodes = Arrays.copyOf(nodes, 2 * places.length);
      overlaps = Arrays.copyOf(overlaps, 4 * nodes.length);
    }
    places[site] = LongMap.key(column, row);
    byPlace.put(places[site], site);
    nodes[2 * site] = nodeOf(evenTree, nodeLevel, column, row);
    nodes[2 * site + 1] = odd;
    return 2 * site;
  }

  private int nodeOf(int tree, int level, int column, int row) {
    int node = (column | row) >> (treeLevel - level) == 0 ? tree : 0;
    for (int bit = treeLevel - level - 1; bit >= 0 && node != 0; bit--) {
      node = store.branches(level + bit + 1).part(node, (column >> bit & 1) + 2 * (row >> bit & 1));
    }
    return node;
  }

  /** Has a collection keep all the nodes. */
  void keep(Collector collector) {
    collector.keep(evenTree, treeLevel);
    collector.keep(oddTree, treeLevel);
    for (int node : nodes) {
      collector.keep(node, nodeLevel);
    }
  }

  void renumber(Collector collector) {
    evenTree = collector.numberOf(evenTree, treeLevel);
    oddTree = collector.numberOf(oddTree, treeLevel);
    Arrays.setAll(nodes, slot -> collector.numberOf(nodes[slot], nodeLevel));
  }

  /** Returns the tree that has the even slots' nodes in their places. */
  int tree() {
    LongMap<Integer> changed = new LongMap<>();
    for (int site = 1; site <= count(); site++) {
      changed.put(places[site], nodes[2 * site]);
    }
    for (int level = nodeLevel; level < treeLevel; level++) {
      changed = parents(changed, level);
    }
    return changedOrOld(changed, treeLevel, 0, 0, NW);
  }

  private LongMap<Integer> parents(LongMap<Integer> changed, int level) {
    LongMap<Integer> parents = new LongMap<>();
    changed.forEach(
        (place, node) -> {
          int column = LongMap.x(place) >> 1;
          int row = LongMap.y(place) >> 1;
          if (parents.get(LongMap.key(column, row)) == null) {
            parents.put(
                LongMap.key(column, row),
                store.intern(
                    level + 1,
                    changedOrOld(changed, level, column, row, NW),
                    changedOrOld(changed, level, column, row, NE),
                    changedOrOld(changed, level, column, row, SW),
                    changedOrOld(changed, level, column, row, SE)));
          }
        });
    return parents;
  }

  private int changedOrOld(
      LongMap<Integer> changed, int level, int parentColumn, int parentRow, int quadrant) {
    int column = 2 * parentColumn + (quadrant & 1);
    int row = 2 * parentRow + (quadrant >> 1);
    Integer node = changed.get(LongMap.key(column, row));
    return node == null ? nodeOf(evenTree, level, column, row) : node;
  }
}
