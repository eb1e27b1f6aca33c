package io.gridcade.automata.cells;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The same square of every plane. Two stacks are equal if they are made of the same nodes. */
public final class NodeStack {
  private final Node[] nodes;

  private NodeStack(Node[] nodes) {
    this.nodes = nodes;
  }

  /** Returns a stack of at least one plane. */
  public static NodeStack of(int depth, IntFunction<Node> plane) {
    Node[] nodes = new Node[Math.max(1, depth)];
    for (int index = 0; index < nodes.length; index++) {
      nodes[index] = plane.apply(index);
    }
    return new NodeStack(nodes);
  }

  public static NodeStack of(NodeStack nw, NodeStack ne, NodeStack sw, NodeStack se) {
    return of(nw.depth(), i -> Node.of(nw.nodes[i], ne.nodes[i], sw.nodes[i], se.nodes[i]));
  }

  public static NodeStack empty(int depth, int level) {
    return of(depth, index -> Node.empty(level));
  }

  public int depth() {
    return nodes.length;
  }

  public int level() {
    return nodes[0].level;
  }

  public Node plane(int index) {
    return nodes[index];
  }

  public boolean isEmpty() {
    for (Node node : nodes) {
      if (!node.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  public NodeStack quadrant(int quadrant) {
    return of(depth(), index -> nodes[index].quadrant(quadrant));
  }

  /** Returns which cells of a stack of leaves are not in state 0. */
  public long occupied() {
    long cells = 0;
    for (Node node : nodes) {
      cells |= node.bits;
    }
    return cells;
  }

  /** Returns the state at a bit of a stack of leaves. */
  public int stateAt(int bit) {
    int state = 0;
    for (int index = 0; index < nodes.length; index++) {
      state |= (int) (nodes[index].bits >>> bit & 1) << index;
    }
    return state;
  }

  /** Returns the states of this square, centred on the origin. */
  public CellStates states() {
    return CellStates.ofPlanes(depth(), index -> new Cells(nodes[index]));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NodeStack stack && Arrays.equals(nodes, stack.nodes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(nodes);
  }
}
