package io.gridcade.automata.tables;

/** A cell's next state, from its own and those of its eight neighbours. */
public interface CellFunction {
  /** Takes the neighbours' states a byte each, clockwise from north in the lowest. */
  int next(int self, long ring);

  /** Returns whether it is sure that a neighbour has the same effect in either of two states. */
  default boolean seesAlike(int state, int other) {
    return state == other;
  }

  /** Returns the memory that it takes, where that can be far more than its text does. */
  default long bytes() {
    return 0;
  }

  /** Returns the state at a place in a ring. */
  static int neighbour(long ring, int place) {
    return (int) (ring >>> (8 * place)) & 0xff;
  }
}
