package io.gridcade.automata.ranges;

/** A rectangle of cells, from its left and top up to its right and bottom, which are outside it. */
record Area(long left, long top, long right, long bottom) {
  int width() {
    return (int) (right - left);
  }

  int height() {
    return (int) (bottom - top);
  }

  boolean isEmpty() {
    return right <= left || bottom <= top;
  }

  Area grown(int by) {
    return new Area(left - by, top - by, right + by, bottom + by);
  }

  Area moved(long x, long y) {
    return new Area(left + x, top + y, right + x, bottom + y);
  }

  Area cut(Area other) {
    return new Area(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  Area joined(Area other) {
    return new Area(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }
}
