package io.gridcade.automata.ranges;

import org.jspecify.annotations.Nullable;

/** A square of cells, a byte each. */
final class Square {
  final Area area;
  byte[] cells;
  byte[] next;

  /** The cells that can see a change. A square with any is on the list to compute. */
  @Nullable Area stale;

  /** The cells in which {@link #cells} and {@link #next} differ. */
  @Nullable Area changed;

  Square(Area area) {
    this.area = area;
    this.cells = new byte[area.width() * area.height()];
    this.next = new byte[cells.length];
  }

  int indexOf(long x, long y) {
    return (int) ((y - area.top()) * area.width() + x - area.left());
  }

  void flip() {
    byte[] old = cells;
    cells = next;
    next = old;
  }

  boolean isEmpty() {
    for (byte cell : cells) {
      if (cell != 0) {
        return false;
      }
    }
    return true;
  }
}
