package io.gridcade.automata.hashlife;

import io.gridcade.automata.kernels.Kernel;

/** HashLife's leaves, whose words are one plane of cells after another. */
final class Leaves {
  final LeafShape shape;
  final int depth;
  final NodeTable table;

  Leaves(LeafShape shape, int depth, Budget budget) {
    this.shape = shape;
    this.depth = depth;
    int words = Math.max(2, shape.words * depth);
    table = new NodeTable(words, words, budget);
  }

  /** Adds a pair of leaves to each of a patch's planes, with their top left at a place. */
  void unpack(long pair, long[] rows, int x, int y) {
    int west = Branches.west(pair);
    int east = Branches.east(pair);
    for (int plane = 0; plane < depth; plane++) {
      shape.unpack(
          table.page(west),
          table.offset(west) + plane * shape.words,
          table.page(east),
          table.offset(east) + plane * shape.words,
          rows,
          x,
          y + plane * Kernel.PLANE);
    }
  }

  /** Adds to a batch the leaf whose top left is at x and y in a patch's planes. */
  void pack(long[] rows, int x, int y, LeafBatch batch, int[] numbers, int place) {
    long union = 0;
    for (int plane = 0; plane < depth; plane++) {
      union |=
          shape.pack(
              rows, x, y + plane * Kernel.PLANE, batch.keys, batch.end() + plane * shape.words);
    }
    batch.addWritten(union, numbers, place);
  }
}
