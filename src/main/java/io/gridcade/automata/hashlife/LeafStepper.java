package io.gridcade.automata.hashlife;

import io.gridcade.automata.kernels.Kernel;
import io.gridcade.automata.kernels.Patch;
import java.util.Arrays;

/**
 * Steps the smallest branches, of four leaves, many at once. They lie side by side and end to end
 * in a {@link Patch}, where each spoils only its neighbours' rims. Not safe for two threads.
 */
final class LeafStepper {
  /** As many branches as fill a patch, if their leaves are large. */
  static final int MOST = Patch.MOST_ROWS * Patch.SIDE / (4 << (2 * LeafShape.LARGE.level));

  /** Receives what is read ahead, so that the compiler does not remove those reads. */
  long readAhead;

  private final Branches branches;
  private final Leaves leaves;
  private final LeafBatch batch;
  private final Patch patch;
  private final int parity;
  private final int side;

  LeafStepper(HashStore store, Patch patch) {
    this.branches = store.branches(store.leaves.shape.level + 1);
    this.leaves = store.leaves;
    this.batch = new LeafBatch(leaves.table, MOST);
    this.patch = patch;
    this.parity = store.parity;
    this.side = 2 * leaves.shape.side;
  }

  /** Writes the middles of some branches, some generations on, at the same places of an array. */
  void step(int[] wanted, int from, int to, int generations, int[] middles) {
    int height = topOf(to - from - 1) + side;
    for (int plane = 0; plane < leaves.depth; plane++) {
      Arrays.fill(patch.rows(), plane * Kernel.PLANE, plane * Kernel.PLANE + height, 0);
    }
    readLeaves(wanted, from, to);
    unpack(wanted, from, to);
    patch.step(height, generations, parity);
    pack(from, to, generations, middles);
    batch.internInto(middles);
  }

  private void readLeaves(int[] wanted, int from, int to) {
    long read = 0;
    for (int i = from; i < to; i++) {
      read += readLeaves(branches.north(wanted[i])) + readLeaves(branches.south(wanted[i]));
    }
    readAhead = read;
  }

  private long readLeaves(long pair) {
    return leaves.table.word(Branches.west(pair), 1) + leaves.table.word(Branches.east(pair), 1);
  }

  private void unpack(int[] wanted, int from, int to) {
    for (int i = 0; i < to - from; i++) {
      int branch = wanted[from + i];
      leaves.unpack(branches.north(branch), patch.rows(), leftOf(i), topOf(i));
      leaves.unpack(branches.south(branch), patch.rows(), leftOf(i), topOf(i) + side / 2);
    }
  }

  private void pack(int from, int to, int generations, int[] middles) {
    for (int i = 0; i < to - from; i++) {
      leaves.pack(
          patch.rows(),
          leftOf(i) + side / 4,
          topOf(i) + side / 4 - generations,
          batch,
          middles,
          from + i);
    }
  }

  private int leftOf(int index) {
    return index * side % Patch.SIDE;
  }

  private int topOf(int index) {
    return index * side / Patch.SIDE * side;
  }
}
