package io.gridcade.automata.cells;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Cuts a box out of a quadtree. A node that an edge crosses in the same place is cut only once. */
final class Clipping {
  private final Map<Cut, Node> done = new HashMap<>();

  /** A node and the part of it to keep, counted from its top left cell. */
  private record Cut(Node node, Box kept) {}

  private Clipping() {}

  static Node clip(Node root, Box box) {
    return new Clipping().clip(root, box, Point.of(-1, -1).scaled(root.level - 1));
  }

  private Node clip(Node node, Box box, Point corner) {
    if (node.isEmpty()) {
      return node;
    }
    Box square = new Box(Point.ORIGIN, Point.of(1, 1).scaled(node.level).minus(Point.of(1, 1)));
    Box own = new Box(box.first().minus(corner), box.last().minus(corner));
    if (own.contains(square)) {
      return node;
    }
    if (!own.meets(square)) {
      return Node.empty(node.level);
    }
    Box kept = new Box(own.first().max(square.first()), own.last().min(square.last()));
    if (node.isLeaf()) {
      long row = ((1L << kept.width().intValue()) - 1) << kept.first().x().intValue();
      long rows = 0x0101010101010101L >>> (64 - 8 * kept.height().intValue());
      return Node.leaf(node.bits & ((row * rows) << (8 * kept.first().y().intValue())));
    }
    IntFunction<Node> part =
        index ->
            clip(
                node.quadrant(index), kept, Point.of(index & 1, index >> 1).scaled(node.level - 1));
    return Transforms.remember(
        done,
        new Cut(node, kept),
        () ->
            Node.of(
                part.apply(Node.NW),
                part.apply(Node.NE),
                part.apply(Node.SW),
                part.apply(Node.SE)));
  }
}
