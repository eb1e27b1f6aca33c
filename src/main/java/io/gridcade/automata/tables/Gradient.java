package io.gridcade.automata.tables;

/** Colours in even steps, as 24 bits. */
public final class Gradient {
  private Gradient() {}

  /**
   * Returns the colour of a state, where state 1 has the first colour and the last state the last.
   */
  public static int at(int first, int last, int state, int states) {
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = first >> shift & 0xff;
      int to = last >> shift & 0xff;
      colour |= (from + (to - from) * (state - 1) / Math.max(1, states - 2)) << shift;
    }
    return colour;
  }
}
