package io.gridcade.automata.formats;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.cells.StatesBuilder;
import java.util.function.IntUnaryOperator;

/** Turns lines of counts and letters into cells, as RLE and MCell write them. */
final class RunDecoder {
  static final int LETTERS = 24;

  private static final int LONGEST_SHORT_RUN = 9;

  /**
   * For each pair of characters that short runs can have, the cells that the second adds, a 1, and
   * their number in four bits. Whether a count or a letter comes next is too unpredictable to test.
   */
  private static final char[] SHORT_RUNS = new char[1 << 14];

  static {
    for (char before : "bo123456789".toCharArray()) {
      int length = before <= '9' ? before - '0' : 1;
      SHORT_RUNS[before << 7 | 'b'] = (char) (0x10 | length);
      SHORT_RUNS[before << 7 | 'o'] = (char) (((1 << length) - 1) << 5 | 0x10 | length);
      for (int digit = '1'; before > '9' && digit <= '9'; digit++) {
        SHORT_RUNS[before << 7 | digit] = 0x10;
      }
    }
  }

  private final StatesBuilder states;
  private final CellsBuilder odd;
  private final IntUnaryOperator stateOf;
  private final char firstPrefix;
  private boolean ended;
  private int prefix;
  private long count;
  private long widest;
  private long x;
  private long y;

  /**
   * Creates a decoder.
   *
   * @param firstPrefix the letter that adds 24 to the state after it; the next nine add more
   * @param stateOf checks the number of a state
   */
  RunDecoder(StatesBuilder states, char firstPrefix, IntUnaryOperator stateOf) {
    this.states = states;
    this.odd = states.plane(0);
    this.firstPrefix = firstPrefix;
    this.stateOf = stateOf;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Decodes a line, and returns how many of its characters follow the end of the pattern. */
  @CanIgnoreReturnValue
  int decode(String line) {
    int at = 0;
    for (; at < line.length() && !ended; at++) {
      at = prefix == 0 && count == 0 && firstPrefix == 'p' ? shortRuns(line, at) : at;
      if (at < line.length()) {
        take(line.charAt(at));
      }
    }
    return Math.max(0, line.length() - at);
  }

  /** Returns how many columns and rows the runs have spanned, dead ones included. */
  Point extent() {
    return Point.of(Math.max(widest, x), y + (x > 0 ? 1 : 0));
  }

  /** Takes the b and o runs that a soup is made of, into one word, and returns where it stopped. */
  private int shortRuns(String line, int from) {
    long word = 0;
    int filled = 0;
    int before = 'b';
    int at = from;
    for (; at < line.length() && filled <= Long.SIZE - LONGEST_SHORT_RUN; at++) {
      int symbol = line.charAt(at);
      int run = symbol > Ascii.MAX ? 0 : SHORT_RUNS[before << 7 | symbol];
      if (run == 0) {
        break;
      }
      word |= (long) (run >> 5) << filled;
      filled += run & 0xf;
      before = symbol;
    }
    odd.addRow(x, y, word);
    x += filled;
    count = before <= '9' ? before - '0' : 0;
    return at;
  }

  private void take(char symbol) {
    if (symbol >= 'A' && symbol <= 'X') {
      run(stateOf.applyAsInt(prefix * LETTERS + symbol - 'A' + 1));
      return;
    }
    if (prefix > 0) {
      // With no capital after it, a prefix is a stray letter, and that is a living cell.
      run(1);
    }
    if (symbol >= '0' && symbol <= '9') {
      count = 10 * count + (symbol - '0');
      if (count >= CellsBuilder.FARTHEST) {
        throw new AutomatonException("a run is 2^36 cells or longer");
      }
    } else if (symbol >= firstPrefix && symbol < firstPrefix + 10) {
      prefix = symbol - firstPrefix + 1;
    } else if (symbol > ' ') {
      takeSign(symbol);
    }
  }

  private void takeSign(char symbol) {
    switch (symbol) {
      case 'b', '.' -> run(0);
      case 'o', 'z' -> run(1);
      case '$' -> {
        y += Math.max(1, count);
        widest = Math.max(widest, x);
        x = 0;
        count = 0;
      }
      case '!' -> {
        ended = true;
        count = 0;
      }
      default -> throw new AutomatonException("'" + symbol + "' has no meaning in RLE");
    }
  }

  private void run(int state) {
    states.addRun(x, y, Math.max(1, count), state);
    x += Math.max(1, count);
    count = 0;
    prefix = 0;
  }

  CellStates finish() {
    take(' ');
    if (count > 0) {
      throw new AutomatonException("the pattern ends in the middle of a run; it may be cut short");
    }
    return states.build();
  }
}
