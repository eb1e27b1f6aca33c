package io.gridcade.automata.cells;

import com.google.common.math.LongMath;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square of 2^level cells a side: an 8×8 leaf, or four quadrants. Nodes are shared, so
 * a walk must remember where it has been, and equality is identity.
 */
public final class Node {
  public static final int LEAF_LEVEL = 3;
  public static final int HIGHEST_LEVEL = 320;
  public static final int NW = 0;
  public static final int NE = 1;
  public static final int SW = 2;
  public static final int SE = 3;

  /** Stands for a population that does not fit in a long. */
  static final long COUNTLESS = Long.MAX_VALUE;

  private static final Node[] EMPTY = new Node[HIGHEST_LEVEL + 1];

  static {
    EMPTY[LEAF_LEVEL] = new Node(0);
    for (int level = LEAF_LEVEL; level < HIGHEST_LEVEL; level++) {
      Node quadrant = EMPTY[level];
      EMPTY[level + 1] = new Node(quadrant, quadrant, quadrant, quadrant);
    }
  }

  public final int level;
  public final long population;

  /** A leaf's cells, cell (x, y) at bit 8y + x. In a larger node, a hash of its cells. */
  public final long bits;

  public final Node nw;
  public final Node ne;
  public final Node sw;
  public final Node se;

  private Node(long cells) {
    level = LEAF_LEVEL;
    population = Long.bitCount(cells);
    bits = cells;
    nw = this;
    ne = this;
    sw = this;
    se = this;
  }

  private Node(Node nw, Node ne, Node sw, Node se) {
    this.nw = nw;
    this.ne = ne;
    this.sw = sw;
    this.se = se;
    level = nw.level + 1;
    population =
        LongMath.saturatedAdd(
            LongMath.saturatedAdd(nw.population, ne.population),
            LongMath.saturatedAdd(sw.population, se.population));
    bits = mix(mix(mix(mix(nw.bits + level) + ne.bits) + sw.bits) + se.bits);
  }

  public static void checkLevel(int level) {
    if (level > HIGHEST_LEVEL) {
      throw new AutomatonException("the pattern is more than 2^" + HIGHEST_LEVEL + " cells across");
    }
  }

  public static Node empty(int level) {
    checkLevel(level);
    return EMPTY[level];
  }

  public static Node leaf(long cells) {
    return cells == 0 ? EMPTY[LEAF_LEVEL] : new Node(cells);
  }

  public static Node of(Node nw, Node ne, Node sw, Node se) {
    Node empty = empty(nw.level + 1);
    return nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty()
        ? empty
        : new Node(nw, ne, sw, se);
  }

  public static long mix(long value) {
    long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  public boolean isLeaf() {
    return level == LEAF_LEVEL;
  }

  public boolean isEmpty() {
    return population == 0;
  }

  /** Returns a quadrant: bit 0 of the index says east, and bit 1 says south. */
  public Node quadrant(int index) {
    return switch (index) {
      case NW -> nw;
      case NE -> ne;
      case SW -> sw;
      default -> se;
    };
  }

  /** Returns the node of twice the side that has this one in its middle. */
  Node padded() {
    Node rim = empty(level - 1);
    return of(
        of(rim, rim, rim, nw), of(rim, rim, ne, rim), of(rim, sw, rim, rim), of(se, rim, rim, rim));
  }

  Node paddedTo(int leastLevel) {
    Node node = this;
    while (node.level < leastLevel) {
      node = node.padded();
    }
    return node;
  }

  /** Returns whether all the living cells lie in the middle, which is half as wide. */
  boolean hasEmptyRim() {
    for (int outer = NW; outer <= SE; outer++) {
      for (int inner = NW; inner <= SE; inner++) {
        if (inner != SE - outer && !quadrant(outer).quadrant(inner).isEmpty()) {
          return false;
        }
      }
    }
    return true;
  }

  Node middle() {
    return of(nw.se, ne.sw, sw.ne, se.nw);
  }

  /** Writes the cells into rows of bits, with the top left at column {@code x} of row {@code y}. */
  public void copyTo(long[] rows, int x, int y) {
    if (isEmpty()) {
      return;
    }
    if (isLeaf()) {
      for (int row = 0; row < 8; row++) {
        rows[y + row] |= ((bits >>> (8 * row)) & 0xff) << x;
      }
      return;
    }
    int half = 1 << (level - 1);
    nw.copyTo(rows, x, y);
    ne.copyTo(rows, x + half, y);
    sw.copyTo(rows, x, y + half);
    se.copyTo(rows, x + half, y + half);
  }

  /** The reverse of {@link #copyTo}. */
  public static Node from(long[] rows, int x, int y, int level) {
    if (level == LEAF_LEVEL) {
      long cells = 0;
      for (int row = 0; row < 8; row++) {
        cells |= ((rows[y + row] >>> x) & 0xff) << (8 * row);
      }
      return leaf(cells);
    }
    int half = 1 << (level - 1);
    return of(
        from(rows, x, y, level - 1),
        from(rows, x + half, y, level - 1),
        from(rows, x, y + half, level - 1),
        from(rows, x + half, y + half, level - 1));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
