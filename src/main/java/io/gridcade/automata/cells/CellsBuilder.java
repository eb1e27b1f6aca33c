package io.gridcade.automata.cells;

/** Collects living cells, in blocks of 64×64, and makes {@link Cells} of them. */
public final class CellsBuilder {
  /** No cell may lie this far from the origin. Patterns that do are written as macrocells. */
  public static final long FARTHEST = 1L << 36;

  /** The most blocks, which is as many as a full square of 65,536 cells a side has. */
  static final int MOST_BLOCKS = 1 << 20;

  public static final int BLOCK_LEVEL = 6;

  private static final int BLOCKS_A_MEGABYTE = 512;

  private final int mostBlocks;
  private final LongMap<long[]> blocks = new LongMap<>();
  private long lastKey = LongMap.key(Integer.MIN_VALUE, 0);
  private long[] lastBlock = {};

  /** Creates a builder for any pattern that is within the limits. */
  public CellsBuilder() {
    this(Integer.MAX_VALUE);
  }

  public CellsBuilder(int megabytes) {
    mostBlocks = (int) Math.min(MOST_BLOCKS, (long) megabytes * BLOCKS_A_MEGABYTE);
  }

  public void add(long x, long y) {
    addRow(x, y, 1);
  }

  /** Adds a line of cells that goes east from a place. */
  public void addRun(long x, long y, long length) {
    if (length >> BLOCK_LEVEL >= mostBlocks) {
      throw tooLarge();
    }
    for (long done = 0; done < length; done += 64) {
      addRow(x + done, y, -1L >>> (64 - Math.min(64, length - done)));
    }
  }

  /** Adds up to 64 cells of a row, of which bit 0 is at {@code x}. */
  public void addRow(long x, long y, long bits) {
    int shift = (int) x & 63;
    addAligned(x, y, bits << shift);
    if (shift != 0) {
      addAligned(x + 64, y, bits >>> (64 - shift));
    }
  }

  /** Adds 64 rows as {@link #addRow} does, from a {@code y} that is a multiple of 64. */
  public void addRows(long x, long y, long[] rows, int from) {
    long columns = 0;
    for (int row = 0; row < 64; row++) {
      columns |= rows[from + row];
    }
    int shift = (int) x & 63;
    long western = -1L >>> shift;
    if ((columns & western) != 0) {
      addTurned(rows, from, western, shift, blockAt(x, y));
    }
    if ((columns & ~western) != 0) {
      addTurned(rows, from, ~western, shift, blockAt(x + 64, y));
    }
  }

  private static void addTurned(long[] rows, int from, long columns, int shift, long[] block) {
    for (int row = 0; row < 64; row++) {
      block[row] |= Long.rotateLeft(rows[from + row] & columns, shift);
    }
  }

  private void addAligned(long x, long y, long bits) {
    if (bits != 0) {
      blockAt(x, y)[(int) y & 63] |= bits;
    }
  }

  private long[] blockAt(long x, long y) {
    if (x >= FARTHEST || x <= -FARTHEST || y >= FARTHEST || y <= -FARTHEST) {
      throw tooFar();
    }
    long key = LongMap.key((int) (x >> BLOCK_LEVEL), (int) (y >> BLOCK_LEVEL));
    if (key != lastKey) {
      long[] block = blocks.get(key);
      if (block == null) {
        if (blocks.size() == mostBlocks) {
          throw tooLarge();
        }
        block = new long[64];
        blocks.put(key, block);
      }
      lastKey = key;
      lastBlock = block;
    }
    return lastBlock;
  }

  public static AutomatonException tooFar() {
    return new AutomatonException(
        "a cell lies 2^36 or more from the origin, which only a macrocell file can hold");
  }

  private AutomatonException tooLarge() {
    return new AutomatonException(
        "the pattern covers more than "
            + mostBlocks
            + " squares of 64x64 cells; use a macrocell file");
  }

  public Cells build() {
    LongMap<Node> nodes = new LongMap<>();
    long[] leaves = new long[64];
    blocks.forEach(
        (key, rows) -> {
          System.arraycopy(rows, 0, leaves, 0, leaves.length);
          swapBytes(leaves, 4, 0x00000000ffffffffL);
          swapBytes(leaves, 2, 0x0000ffff0000ffffL);
          swapBytes(leaves, 1, 0x00ff00ff00ff00ffL);
          nodes.put(key, tree(leaves, 0, 8));
        });
    return assemble(nodes, BLOCK_LEVEL);
  }

  /**
   * Does a third of transposing the bytes of each eight rows, which turns them into eight leaves.
   */
  private static void swapBytes(long[] words, int apart, long kept) {
    for (int at = 0; at < words.length; at = (at + apart + 1) & ~apart) {
      long swapped = ((words[at] >>> (Byte.SIZE * apart)) ^ words[at + apart]) & kept;
      words[at] ^= swapped << (Byte.SIZE * apart);
      words[at + apart] ^= swapped;
    }
  }

  /** Returns the node of a square of a block's leaves, by its first one and its side in leaves. */
  private static Node tree(long[] leaves, int first, int side) {
    int half = side / 2;
    return side == 1
        ? Node.leaf(leaves[first])
        : Node.of(
            tree(leaves, first, half),
            tree(leaves, first + half, half),
            tree(leaves, first + 8 * half, half),
            tree(leaves, first + 9 * half, half));
  }

  private static Cells assemble(LongMap<Node> nodes, int level) {
    Node root = parent(nodes, -1, -1, level);
    int placed = 0;
    for (int quadrant = Node.NW; quadrant <= Node.SE; quadrant++) {
      placed += root.quadrant(quadrant).isEmpty() ? 0 : 1;
    }
    if (placed == nodes.size()) {
      return new Cells(root);
    }
    LongMap<Node> parents = new LongMap<>();
    nodes.forEach(
        (key, node) -> {
          int x = LongMap.x(key) >> 1;
          int y = LongMap.y(key) >> 1;
          if (parents.get(LongMap.key(x, y)) == null) {
            parents.put(LongMap.key(x, y), parent(nodes, 2 * x, 2 * y, level));
          }
        });
    return assemble(parents, level + 1);
  }

  private static Node parent(LongMap<Node> nodes, int x, int y, int level) {
    return Node.of(
        at(nodes, x, y, level),
        at(nodes, x + 1, y, level),
        at(nodes, x, y + 1, level),
        at(nodes, x + 1, y + 1, level));
  }

  private static Node at(LongMap<Node> nodes, int x, int y, int level) {
    Node node = nodes.get(LongMap.key(x, y));
    return node == null ? Node.empty(level) : node;
  }
}
