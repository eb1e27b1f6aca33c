package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.NodeStack;
import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.KernelCache;
import io.gridcade.automata.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** HashLife's memory: its tables, and the way in and out of them. */
final class HashStore {
  private static final int TREES_KEPT = 3;

  /** Objects lie outside the budget, so they may add only about a tenth to it. */
  private static final int BUDGET_AN_OBJECT = 1024;

  private static final int FEWEST_COLLECTIONS = 48;
  private static final int BYTES_A_COLLECTION = 1 << 20;

  final Leaves leaves;

  /** The parity of the generations from which the stored results were computed. */
  final int parity;

  private final Budget budget;
  private final int depth;
  private final long[] rows;
  private final int[] interned = new int[1];

  /** The branches of each level above the leaves'. Small tables of their own stay in the cache. */
  private final List<Branches> branches = new ArrayList<>();

  private final Map<Branches, BranchBatch> batches = new HashMap<>();
  private LeafBatch leafBatch;

  /** The nodes of the latest trees that were read out, since most of the next one is the same. */
  private LongMap<Node> extracted = new LongMap<>();

  private long mostExtracted;

  HashStore(long bytes, Rule rule, int parity) {
    this.budget = new Budget(bytes);
    this.depth = rule.depth();
    this.parity = parity;
    leaves =
        new Leaves(
            KernelCache.of(rule, 0).isPresent() ? LeafShape.LARGE : LeafShape.SMALL, depth, budget);
    leafBatch = new LeafBatch(leaves.table, 1);
    rows = new long[(depth - 1) * Kernel.PLANE + leaves.shape.side];
  }

  Branches branches(int level) {
    while (leaves.shape.level + branches.size() < level) {
      branches.add(new Branches(budget));
    }
    return branches.get(level - leaves.shape.level - 1);
  }

  NodeTable table(int level) {
    return level == leaves.shape.level ? leaves.table : branches(level).table;
  }

  int highestLevel() {
    return leaves.shape.level + branches.size();
  }

  int intern(int level, int nw, int ne, int sw, int se) {
    BranchBatch batch = batches.computeIfAbsent(branches(level), each -> new BranchBatch(each, 1));
    batch.begin();
    batch.add(Branches.pair(nw, ne), Branches.pair(sw, se), 0);
    batch.intern();
    return batch.branchAt(0);
  }

  int add(NodeStack node, Map<NodeStack, Integer> known) {
    if (node.isEmpty()) {
      return 0;
    }
    if (node.level() == leaves.shape.level) {
      clearRows();
      for (int plane = 0; plane < depth; plane++) {
        node.plane(plane).copyTo(rows, 0, plane * Kernel.PLANE);
      }
      leaves.pack(rows, 0, 0, leafBatch, interned, 0);
      leafBatch.internInto(interned);
      return interned[0];
    }
    Integer reference = known.get(node);
    if (reference == null) {
      reference =
          intern(
              node.level(),
              add(node.quadrant(Node.NW), known),
              add(node.quadrant(Node.NE), known),
              add(node.quadrant(Node.SW), known),
              add(node.quadrant(Node.SE), known));
      known.put(node, reference);
    }
    return reference;
  }

  private void clearRows() {
    for (int plane = 0; plane < depth; plane++) {
      Arrays.fill(rows, plane * Kernel.PLANE, plane * Kernel.PLANE + leaves.shape.side, 0);
    }
  }

  NodeStack extract(int reference, int level) {
    if (extracted.size() > mostExtracted) {
      extracted = new LongMap<>();
    }
    boolean isAfresh = extracted.size() == 0;
    NodeStack node = NodeStack.of(depth, plane -> extract(reference, level, plane));
    if (isAfresh) {
      mostExtracted = Math.min(TREES_KEPT * (long) extracted.size(), mostObjects());
    }
    return node;
  }

  private Node extract(int reference, int level, int plane) {
    long key = LongMap.key(level * depth + plane, reference);
    Node node = reference == 0 ? Node.empty(level) : extracted.get(key);
    if (node == null) {
      if (level == leaves.shape.level) {
        clearRows();
        leaves.unpack(Branches.pair(reference, 0), rows, 0, 0);
        node = Node.from(rows, 0, plane * Kernel.PLANE, level);
      } else {
        node =
            Node.of(
                extract(branches(level).part(reference, Node.NW), level - 1, plane),
                extract(branches(level).part(reference, Node.NE), level - 1, plane),
                extract(branches(level).part(reference, Node.SW), level - 1, plane),
                extract(branches(level).part(reference, Node.SE), level - 1, plane));
      }
      extracted.put(key, node);
    }
    return node;
  }

  /** Enlarges whichever table is crowded, if the budget allows, and returns whether it did. */
  boolean grow() {
    boolean grew = false;
    for (int level = leaves.shape.level; level <= highestLevel(); level++) {
      grew |= table(level).grow();
    }
    return grew;
  }

  /** Returns a collection, after which every number and every batch will be void. */
  Collector collector() {
    batches.clear();
    leafBatch = new LeafBatch(leaves.table, 1);
    extracted = new LongMap<>();
    return new Collector(this);
  }

  /** Returns how many branches each level has gained since it was last asked. */
  long[] takeCounts() {
    long[] counts = new long[highestLevel() + 1];
    for (int level = leaves.shape.level + 1; level < counts.length; level++) {
      counts[level] = table(level).takeCount();
    }
    return counts;
  }

  /** Returns how many small objects may be kept beside the tables. */
  long mostObjects() {
    return budget.bytes / BUDGET_AN_OBJECT;
  }

  double shareInUse() {
    return budget.shareSpent();
  }

  /**
   * Returns how often one leap may collect. Past that it is mostly computing again what was
   * collected. Larger tables fill more slowly, and may do so more often.
   */
  long mostCollections() {
    return FEWEST_COLLECTIONS + budget.bytes / BYTES_A_COLLECTION;
  }

  AutomatonException outOfRoom() {
    return AutomatonException.outOfRoom("HashLife", budget.bytes);
  }
}
