package io.gridcade.automata.rules;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.Point;
import java.math.BigInteger;

/**
 * The shape of a universe, centred on the origin. A side of 0 is endless.
 *
 * @param wraps whether the edges join, as on a torus; if not, all beyond them is dead
 */
public record Grid(boolean wraps, int width, int height) {
  public static final Grid ENDLESS = new Grid(false, 0, 0);

  private static final int LONGEST_SIDE = 2_000_000_000;

  /** Reads the part of a rule after its colon, such as {@code T30,20}. */
  static Grid parse(String text) {
    String spec = Ascii.toUpperCase(text);
    int comma = spec.indexOf(',');
    boolean known = spec.startsWith("T") || spec.startsWith("P");
    String widthText = known ? spec.substring(1, comma < 0 ? spec.length() : comma) : "";
    Integer width = Ints.tryParse(widthText);
    Integer height = Ints.tryParse(comma < 0 ? widthText : spec.substring(comma + 1));
    if (width == null
        || height == null
        || Math.min(width, height) < 0
        || Math.max(width, height) > LONGEST_SIDE) {
      throw new AutomatonException(
          "the grid "
              + AutomatonException.quote(":" + text)
              + " is not supported; use :Tw,h or :Pw,h with sides up to "
              + LONGEST_SIDE);
    }
    return width == 0 && height == 0 ? ENDLESS : new Grid(spec.startsWith("T"), width, height);
  }

  public boolean isEndless() {
    return width == 0 && height == 0;
  }

  /** Returns the cells that belong to the grid. An endless side reaches past any pattern. */
  public Box box() {
    return new Box(
        new Point(reach(width, first(width), -1), reach(height, first(height), -1)),
        new Point(
            reach(width, first(width) + width - 1, 1),
            reach(height, first(height) + height - 1, 1)));
  }

  private static BigInteger reach(int side, long edge, int sign) {
    return side == 0
        ? BigInteger.valueOf(sign).shiftLeft(Node.HIGHEST_LEVEL)
        : BigInteger.valueOf(edge);
  }

  /** Returns the first coordinate on a side. */
  public static long first(int side) {
    return -(side / 2);
  }

  /** Returns the suffix of a rule that names this grid. */
  @Override
  public String toString() {
    return isEndless() ? "" : (wraps ? ":T" : ":P") + width + "," + height;
  }
}
