package io.gridcade.automata.kernels;

/** Computes one generation of a strip 64 cells wide, a row to a {@code long}. */
public interface Kernel {
  /** How far past the rows asked for a kernel may read and write. */
  int SLACK = 16;

  /**
   * For each {@code i} below {@code rows}, sets {@code to[i]} to the successor of {@code from[i +
   * 1]}. The outermost columns come out wrong.
   */
  void step(long[] from, long[] to, int rows);
}
