package io.gridcade.automata.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map from four nodes, by their identity, to a fifth. It makes no object for an entry, and keeps
 * the entries in the order of their making, as {@link LongMap} does and for its reason.
 */
final class SquareMap {
  private static final int STRIDE = 5;

  /** Each slot has a hash in its upper half and where the entry begins in the lower, or is 0. */
  private long[] index = new long[16];

  private @Nullable Node[] nodes = new Node[STRIDE * index.length / 2];
  private int end;

  @Nullable Node get(Node nw, Node ne, Node sw, Node se) {
    int hash = hash(nw, ne, sw, se);
    int mask = index.length - 1;
    for (int slot = hash & mask; index[slot] != 0; slot = (slot + 1) & mask) {
      int at = LongMap.y(index[slot]);
      if (LongMap.x(index[slot]) == hash
          && nw.equals(nodes[at])
          && ne.equals(nodes[at + 1])
          && sw.equals(nodes[at + 2])
          && se.equals(nodes[at + 3])) {
        return nodes[at + 4];
      }
    }
    return null;
  }

  /** Adds an entry whose key is not in the map yet. */
  void put(Node nw, Node ne, Node sw, Node se, Node value) {
    if (end == nodes.length) {
      grow();
    }
    enter(LongMap.key(hash(nw, ne, sw, se), end));
    nodes[end++] = nw;
    nodes[end++] = ne;
    nodes[end++] = sw;
    nodes[end++] = se;
    nodes[end++] = value;
  }

  private void enter(long entry) {
    int slot = LongMap.x(entry) & (index.length - 1);
    while (index[slot] != 0) {
      slot = (slot + 1) & (index.length - 1);
    }
    index[slot] = entry;
  }

  private void grow() {
    long[] old = index;
    index = new long[2 * old.length];
    nodes = Arrays.copyOf(nodes, 2 * nodes.length);
    for (long entry : old) {
      if (entry != 0) {
        enter(entry);
      }
    }
  }

  /** Returns a hash that is never 0, which marks a vacant slot. */
  private static int hash(Node nw, Node ne, Node sw, Node se) {
    long north = LongMap.key(nw.hashCode(), ne.hashCode());
    long south = LongMap.key(sw.hashCode(), se.hashCode());
    return (int) Node.mix(Node.mix(north) + south) | Integer.MIN_VALUE;
  }
}
