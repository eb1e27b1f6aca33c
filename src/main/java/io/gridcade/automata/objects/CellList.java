package io.gridcade.automata.objects;

import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects cells, however far apart, and groups those that are near each other. */
public final class CellList {
  private long[] cells = new long[256];
  private int size;

  /** Cells sort in reading order. */
  private static long pack(int x, int y) {
    return ((long) y << Integer.SIZE) + x;
  }

  static int x(long cell) {
    return (int) cell;
  }

  static int y(long cell) {
    return (int) ((cell - (int) cell) >> Integer.SIZE);
  }

  static CellList of(Bitmap bitmap) {
    CellList list = new CellList();
    bitmap.forEach(list::add);
    return list;
  }

  /** Takes cells that lie within 2^30 of the origin. */
  public static CellList of(Cells cells) {
    CellList list = new CellList();
    cells.forEach(
        Node.LEAF_LEVEL,
        (leaf, x, y) -> {
          for (long rest = leaf.bits; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            list.add((int) x + bit % 8, (int) y + bit / 8);
          }
        });
    return list;
  }

  public void add(int x, int y) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
    }
    cells[size++] = pack(x, y);
  }

  int size() {
    return size;
  }

  public void forEach(Bitmap.Visitor visitor) {
    for (int i = 0; i < size; i++) {
      visitor.visit(x(cells[i]), y(cells[i]));
    }
  }

  public Bitmap bitmap() {
    return Bitmap.of(cells, 0, size);
  }

  boolean hasCellsOf(CellList other) {
    Arrays.sort(cells, 0, size);
    Arrays.sort(other.cells, 0, other.size);
    return Arrays.equals(cells, 0, size, other.cells, 0, other.size);
  }

  /**
   * Returns the groups of cells that are linked by steps of up to some reach, corner to corner or
   * not.
   */
  List<Bitmap> groups(int reach, boolean withCorners) {
    Arrays.sort(cells, 0, size);
    int[] leaders = new int[size];
    Arrays.setAll(leaders, i -> i);
    for (int up = 0; up <= reach; up++) {
      link(leaders, up, up == reach && !withCorners ? reach - 1 : reach);
    }
    int[] ends = new int[size + 1];
    for (int i = 0; i < size; i++) {
      leaders[i] = leader(leaders, i);
      ends[leaders[i] + 1]++;
    }
    for (int i = 0; i < size; i++) {
      ends[i + 1] += ends[i];
    }
    long[] sorted = new long[size];
    for (int i = 0; i < size; i++) {
      sorted[ends[leaders[i]]++] = cells[i];
    }
    List<Bitmap> groups = new ArrayList<>();
    for (int i = 0, from = 0; i < size; from = ends[i++]) {
      if (ends[i] > from) {
        groups.add(Bitmap.of(sorted, from, ends[i]));
      }
    }
    return groups;
  }

  private void link(int[] leaders, int up, int across) {
    int first = 0;
    for (int i = 0; i < size; i++) {
      long above = cells[i] - pack(0, up);
      while (cells[first] < above - across) {
        first++;
      }
      for (int other = first; other < i && cells[other] <= above + across; other++) {
        leaders[leader(leaders, i)] = leader(leaders, other);
      }
    }
  }

  static int leader(int[] leaders, int cell) {
    int at = cell;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }
}
