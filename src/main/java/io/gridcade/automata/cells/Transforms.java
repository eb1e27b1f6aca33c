package io.gridcade.automata.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** Makes quadtrees from quadtrees, without ever expanding shared nodes. */
final class Transforms {
  private Transforms() {}

  /** Joins two trees of one level, cell by cell. Two dead cells must give a dead one. */
  static Node combine(Node a, Node b, LongBinaryOperator operator) {
    return combine(a, b, operator, new HashMap<>());
  }

  private static Node combine(
      Node a, Node b, LongBinaryOperator operator, Map<List<Node>, Node> done) {
    if (b.isEmpty()) {
      return operator.applyAsLong(1, 0) == 0 ? b : a;
    }
    if (a.isEmpty()) {
      return operator.applyAsLong(0, 1) == 0 ? a : b;
    }
    if (a.isLeaf()) {
      return Node.leaf(operator.applyAsLong(a.bits, b.bits));
    }
    return remember(
        done,
        List.of(a, b),
        () ->
            Node.of(
                combine(a.nw, b.nw, operator, done),
                combine(a.ne, b.ne, operator, done),
                combine(a.sw, b.sw, operator, done),
                combine(a.se, b.se, operator, done)));
  }

  static Node move(Node root, Point by) {
    Node node = root.paddedTo(Math.max(root.level, by.bitLength() + 1) + 1);
    Node[] around = new Node[4];
    Arrays.fill(around, Node.empty(node.level));
    around[(by.x().signum() > 0 ? 1 : 0) + (by.y().signum() > 0 ? 2 : 0)] = node;
    return new Window(Point.ORIGIN.minus(by)).cut(around[0], around[1], around[2], around[3]);
  }

  /** Cuts from four nodes the one of their size that lies at an offset, taken modulo that size. */
  static final class Window {
    private final Point offset;
    private final Map<Square, Node> done = new HashMap<>();

    Window(Point offset) {
      this.offset = offset;
    }

    Node cut(Node nw, Node ne, Node sw, Node se) {
      if (nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty()) {
        return nw;
      }
      if (nw.isLeaf()) {
        int up = 8 * (offset.y().intValue() & 7);
        long north = beside(nw, ne);
        return Node.leaf(up == 0 ? north : (north >>> up) | (beside(sw, se) << (64 - up)));
      }
      return remember(
          done,
          new Square(nw, ne, sw, se),
          () -> {
            Node[] grid = {
              nw.nw, nw.ne, ne.nw, ne.ne, nw.sw, nw.se, ne.sw, ne.se, sw.nw, sw.ne, se.nw, se.ne,
              sw.sw, sw.se, se.sw, se.se
            };
            int at =
                (offset.x().testBit(nw.level - 1) ? 1 : 0)
                    + (offset.y().testBit(nw.level - 1) ? 4 : 0);
            return Node.of(cut(grid, at), cut(grid, at + 1), cut(grid, at + 4), cut(grid, at + 5));
          });
    }

    private Node cut(Node[] grid, int at) {
      return cut(grid[at], grid[at + 1], grid[at + 4], grid[at + 5]);
    }

    private long beside(Node west, Node east) {
      int left = offset.x().intValue() & 7;
      long kept = 0x0101010101010101L * (0xff >>> left);
      return ((west.bits >>> left) & kept) | ((east.bits << (8 - left)) & ~kept);
    }
  }

  private record Square(Node nw, Node ne, Node sw, Node se) {}

  static Node mirror(Node root) {
    return rearrange(
        root,
        Node.NE,
        Node.NW,
        Node.SE,
        cells -> Long.reverseBytes(Long.reverse(cells)),
        new HashMap<>());
  }

  static Node transpose(Node root) {
    return rearrange(root, Node.NW, Node.SW, Node.NE, Transforms::transposeLeaf, new HashMap<>());
  }

  private static long transposeLeaf(long cells) {
    long turned = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      turned |= 1L << (8 * (bit & 7) + (bit >> 3));
    }
    return turned;
  }

  private static Node rearrange(
      Node node, int nw, int ne, int sw, LongUnaryOperator leaf, Map<Node, Node> done) {
    if (node.isEmpty()) {
      return node;
    }
    if (node.isLeaf()) {
      return Node.leaf(leaf.applyAsLong(node.bits));
    }
    IntFunction<Node> part = index -> rearrange(node.quadrant(index), nw, ne, sw, leaf, done);
    return remember(
        done,
        node,
        () -> Node.of(part.apply(nw), part.apply(ne), part.apply(sw), part.apply(Node.SE - nw)));
  }

  /** Like {@code computeIfAbsent}, but safe for recursion. */
  static <K> Node remember(Map<K, Node> done, K key, Supplier<Node> maker) {
    Node node = done.get(key);
    if (node == null) {
      Interrupts.check();
      node = maker.get();
      done.put(key, node);
    }
    return node;
  }
}
