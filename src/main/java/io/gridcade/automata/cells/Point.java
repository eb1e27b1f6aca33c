package io.gridcade.automata.cells;

import java.math.BigInteger;

/** A cell's place on the endless plane. Rows are counted downwards. */
public record Point(BigInteger x, BigInteger y) {
  public static final Point ORIGIN = of(0, 0);

  public static Point of(long x, long y) {
    return new Point(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  public Point plus(Point other) {
    return new Point(x.add(other.x), y.add(other.y));
  }

  public Point minus(Point other) {
    return new Point(x.subtract(other.x), y.subtract(other.y));
  }

  /** Multiplies by a power of two, rounding down if the exponent is negative. */
  public Point scaled(int exponent) {
    return new Point(x.shiftLeft(exponent), y.shiftLeft(exponent));
  }

  public int bitLength() {
    return Math.max(x.bitLength(), y.bitLength());
  }

  public Point min(Point other) {
    return new Point(x.min(other.x), y.min(other.y));
  }

  public Point max(Point other) {
    return new Point(x.max(other.x), y.max(other.y));
  }
}
