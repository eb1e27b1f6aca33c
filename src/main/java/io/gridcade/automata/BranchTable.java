package io.gridcade.automata;

import java.util.Arrays;

/**
 * HashLife's inner nodes, each stored once: four quadrants, and the result last computed. A
 * reference is 0 for empty space, a branch's id, or a leaf's id negated.
 */
final class BranchTable extends IdTable {
  static final int RESULT = 4;

  /** One more than the exponent of the generations that the result lies ahead; 0 for no result. */
  static final int RESULT_TAG = 5;

  private static final int FIELDS = 6;
  private static final int PAGE_BITS = 13;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private int[][] pages = {new int[FIELDS << PAGE_BITS]};
  private int pageCount = 1;

  long bytes() {
    return 4L * FIELDS * size() + indexBytes();
  }

  /** Returns a quadrant, by its index in {@link Node}, or one of the fields above. */
  int get(int id, int field) {
    return pages[id >> PAGE_BITS][(id & PAGE_MASK) * FIELDS + field];
  }

  void setResult(int id, int result, int tag) {
    int[] page = pages[id >> PAGE_BITS];
    page[(id & PAGE_MASK) * FIELDS + RESULT] = result;
    page[(id & PAGE_MASK) * FIELDS + RESULT_TAG] = tag;
  }

  int intern(int nw, int ne, int sw, int se) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    int hash =
        (int)
            Node.mix(
                nw * 0x9E3779B97F4A7C15L
                    + ne * 0xC2B2AE3D27D4EB4FL
                    + sw * 0x165667B19E3779F9L
                    + se * 0xD6E8FEB86659FD93L);
    for (int slot = firstSlot(hash); ; slot = nextSlot(slot)) {
      int id = candidate(slot, hash);
      if (id == 0) {
        return store(claim(slot, hash), nw, ne, sw, se);
      }
      if (id > 0
          && get(id, Node.NW) == nw
          && get(id, Node.NE) == ne
          && get(id, Node.SW) == sw
          && get(id, Node.SE) == se) {
        return id;
      }
    }
  }

  private int store(int id, int nw, int ne, int sw, int se) {
    if (id >> PAGE_BITS == pageCount) {
      pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
      pages[pageCount++] = new int[FIELDS << PAGE_BITS];
    }
    int[] page = pages[id >> PAGE_BITS];
    int at = (id & PAGE_MASK) * FIELDS;
    page[at + Node.NW] = nw;
    page[at + Node.NE] = ne;
    page[at + Node.SW] = sw;
    page[at + Node.SE] = se;
    page[at + RESULT_TAG] = 0;
    return id;
  }
}
