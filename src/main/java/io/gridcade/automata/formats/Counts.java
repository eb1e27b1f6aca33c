package io.gridcade.automata.formats;

import com.google.common.base.CharMatcher;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads numbers of generations, and coordinates. */
public final class Counts {
  private static final int MOST_DIGITS = 200;

  private Counts() {}

  /**
   * Reads a count such as {@code 1000000}, {@code 1,000,000}, {@code 1e6} or {@code 2^20}.
   *
   * @throws AutomatonException if it is none, or is past the last generation
   */
  public static BigInteger parse(String text) {
    String plain =
        text.matches("\\d{1,3}([,_]\\d{3}){1,30}")
            ? CharMatcher.anyOf(",_").removeFrom(text)
            : text;
    try {
      int caret = plain.indexOf('^');
      BigInteger count = null;
      if (plain.matches("\\d{1,9}\\^\\d{1,4}")) {
        count =
            new BigInteger(plain.substring(0, caret))
                .pow(Integer.parseInt(plain.substring(caret + 1)));
      } else if (plain.matches("\\d{1,100}(\\.\\d{1,20})?([eE]\\+?\\d{1,3})?")) {
        count = new BigDecimal(plain).toBigIntegerExact();
      }
      if (count != null && count.compareTo(BigInteger.ONE.shiftLeft(Universe.HIGHEST_POWER)) <= 0) {
        return count;
      }
    } catch (ArithmeticException e) {
      // A fraction gets the same message as any other text.
    }
    throw new AutomatonException(
        AutomatonException.quote(text)
            + " is not a count from 0 to 2^"
            + Universe.HIGHEST_POWER
            + ", such as 1000, 1e6 or 2^20");
  }

  /** Reads a whole number, perhaps with a sign. */
  public static BigInteger coordinate(String text) {
    try {
      if (text.length() <= MOST_DIGITS) {
        return new BigInteger(text.strip());
      }
    } catch (NumberFormatException e) {
      // Reported below, like a number that is too long.
    }
    throw new AutomatonException(AutomatonException.quote(text) + " is not a coordinate");
  }
}
