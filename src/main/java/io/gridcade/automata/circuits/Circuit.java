package io.gridcade.automata.circuits;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;

/**
 * Gates that compute a row of each plane from the three rows around it. Every gate gives 0 in empty
 * space.
 *
 * @param gates each after those that it uses
 * @param outputs for each plane, the index of its gate
 */
public record Circuit(ImmutableList<Gate> gates, ImmutableIntArray outputs) {
  /** What a gate does with its two numbers, which are earlier gates unless said otherwise. */
  public enum Op {
    ZERO,
    /** Reads the plane {@code a}, in the row {@code b}: 0 above, 1 its own, 2 below. */
    ROW,
    /** Gives each cell what its western neighbour has in {@code a}. */
    WEST,
    EAST,
    AND,
    AND_NOT,
    OR,
    XOR;

    int operands() {
      return switch (this) {
        case ZERO, ROW -> 0;
        case WEST, EAST -> 1;
        default -> 2;
      };
    }
  }

  /** One operation. */
  public record Gate(Op op, int a, int b) {}
}
