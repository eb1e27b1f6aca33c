package io.gridcade.automata;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.function.IntFunction;

/** HashLife's memory: its tables, the way in and out of them, and the collector. */
final class HashStore {
  final LeafTable leaves = new LeafTable();
  final BranchTable branches = new BranchTable();

  private final long budget;
  private final long[] rows = new long[LeafTable.SIDE];

  HashStore(long budget) {
    this.budget = budget;
  }

  boolean isFull() {
    return leaves.bytes() + branches.bytes() > budget;
  }

  int add(Node node, Map<Node, Integer> known) {
    if (node.isEmpty()) {
      return 0;
    }
    Integer reference = known.get(node);
    if (reference == null) {
      if (isFull()) {
        throw AutomatonException.outOfRoom("HashLife", budget);
      }
      if (node.level == LeafTable.LEVEL) {
        Arrays.fill(rows, 0);
        node.copyTo(rows, 0, 0);
        reference = -leaves.intern(rows, 0, 0);
      } else {
        reference =
            branches.intern(
                add(node.nw, known), add(node.ne, known), add(node.sw, known), add(node.se, known));
      }
      known.put(node, reference);
    }
    return reference;
  }

  Node extract(int reference, int level, LongMap<Node> known) {
    Node node = reference == 0 ? Node.empty(level) : known.get(reference);
    if (node == null) {
      if (reference < 0) {
        leaves.unpack(-reference, 0, rows, 0);
        node = Node.from(rows, 0, 0, level);
      } else {
        IntFunction<Node> part = index -> extract(branches.get(reference, index), level - 1, known);
        node =
            Node.of(
                part.apply(Node.NW), part.apply(Node.NE), part.apply(Node.SW), part.apply(Node.SE));
      }
      known.put(reference, node);
    }
    return node;
  }

  /** Frees what the roots do not need. Their results are kept as long as that leaves room. */
  void collect(int[] roots, int count) {
    sweep(roots, count, true);
    if (leaves.bytes() + branches.bytes() > budget / 4 * 3) {
      sweep(roots, count, false);
    }
    if (leaves.bytes() + branches.bytes() > budget / 10 * 9) {
      throw AutomatonException.outOfRoom("HashLife", budget);
    }
  }

  private void sweep(int[] roots, int count, boolean withResults) {
    Marks marks = new Marks(new BitSet(), new BitSet());
    for (int i = 0; i < count; i++) {
      mark(roots[i], marks, withResults);
    }
    for (int id = marks.branches.nextSetBit(1); id > 0; id = marks.branches.nextSetBit(id + 1)) {
      if (!marks.has(branches.get(id, BranchTable.RESULT))) {
        branches.setResult(id, 0, 0);
      }
    }
    leaves.keepOnly(marks.leaves);
    branches.keepOnly(marks.branches);
  }

  private void mark(int reference, Marks marks, boolean withResults) {
    if (reference < 0) {
      marks.leaves.set(-reference);
    } else if (!marks.has(reference)) {
      marks.branches.set(reference);
      int last =
          withResults && branches.get(reference, BranchTable.RESULT_TAG) != 0
              ? BranchTable.RESULT
              : Node.SE;
      for (int field = Node.NW; field <= last; field++) {
        mark(branches.get(reference, field), marks, withResults);
      }
    }
  }

  private record Marks(BitSet leaves, BitSet branches) {
    boolean has(int reference) {
      return reference == 0 || (reference < 0 ? leaves.get(-reference) : branches.get(reference));
    }
  }
}
