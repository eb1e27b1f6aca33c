package io.gridcade.automata.cells;

import java.math.BigInteger;

/** A rectangle of cells, from its top left cell to its bottom right one. */
public record Box(Point first, Point last) {
  public BigInteger width() {
    return last.x().subtract(first.x()).add(BigInteger.ONE);
  }

  public BigInteger height() {
    return last.y().subtract(first.y()).add(BigInteger.ONE);
  }

  public Point centre() {
    return first.plus(last).plus(Point.of(1, 1)).scaled(-1);
  }

  public boolean contains(Point point) {
    return meets(new Box(point, point));
  }

  public boolean contains(Box other) {
    return contains(other.first) && contains(other.last);
  }

  boolean meets(Box other) {
    return first.x().compareTo(other.last.x()) <= 0
        && other.first.x().compareTo(last.x()) <= 0
        && first.y().compareTo(other.last.y()) <= 0
        && other.first.y().compareTo(last.y()) <= 0;
  }

  /** Returns the box that has two cells at opposite corners. */
  public static Box between(Point a, Point b) {
    return new Box(a.min(b), a.max(b));
  }

  public Box moved(Point by) {
    return new Box(first.plus(by), last.plus(by));
  }

  /** Returns the box turned a quarter about its middle. Turning it twice gives this one. */
  public Box turned() {
    BigInteger shift = width().subtract(height()).divide(BigInteger.TWO);
    Point corner = first.plus(new Point(shift, shift.negate()));
    return new Box(corner, corner.plus(new Point(height(), width())).minus(Point.of(1, 1)));
  }
}
