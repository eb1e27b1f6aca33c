package io.gridcade.automata.formats;

import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.cells.Node;
import java.util.ArrayList;
import java.util.List;

/** Visits the living cells of a quadtree in reading order, as runs. */
final class Runs {
  /** Receives a run of living cells that goes east from a place. */
  interface Visitor {
    void visit(long x, long y, long length);
  }

  private record Placed(Node node, long x) {}

  private final Visitor visitor;
  private long runX;
  private long runY;
  private long runLength;

  private Runs(Visitor visitor) {
    this.visitor = visitor;
  }

  /** The root's level must be below 64. */
  static void forEach(Cells cells, Visitor visitor) {
    long corner = -(1L << (cells.root.level - 1));
    Runs runs = new Runs(visitor);
    runs.band(List.of(new Placed(cells.root, corner)), cells.root.level, corner);
    runs.flush();
  }

  private void band(List<Placed> nodes, int level, long top) {
    if (nodes.isEmpty()) {
      return;
    }
    if (level == Node.LEAF_LEVEL) {
      leaves(nodes, top);
      return;
    }
    long half = 1L << (level - 1);
    for (int south = 0; south < 2; south++) {
      List<Placed> halves = new ArrayList<>();
      for (Placed placed : nodes) {
        for (int east = 0; east < 2; east++) {
          Node part = placed.node.quadrant(2 * south + east);
          if (!part.isEmpty()) {
            halves.add(new Placed(part, placed.x + east * half));
          }
        }
      }
      band(halves, level - 1, top + south * half);
    }
  }

  private void leaves(List<Placed> leaves, long top) {
    Interrupts.check();
    for (int row = 0; row < 8; row++) {
      for (Placed leaf : leaves) {
        for (long rest = (leaf.node.bits >>> (8 * row)) & 0xff; rest != 0; rest &= rest - 1) {
          long x = leaf.x + Long.numberOfTrailingZeros(rest);
          if (top + row != runY || x != runX + runLength) {
            flush();
            runX = x;
            runY = top + row;
          }
          runLength++;
        }
      }
    }
  }

  private void flush() {
    if (runLength > 0) {
      visitor.visit(runX, runY, runLength);
    }
    runLength = 0;
  }
}
