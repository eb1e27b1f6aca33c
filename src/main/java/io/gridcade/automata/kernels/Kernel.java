package io.gridcade.automata.kernels;

/** Computes one generation of a strip 64 cells wide, a row of a plane to a {@code long}. */
public interface Kernel {
  /**
   * How far apart the planes lie. A kernel may read and write up to 16 rows past those asked for.
   */
  int PLANE = Patch.MOST_ROWS + 16;

  /**
   * For each {@code i} below {@code rows}, sets {@code to[i]} to the successor of {@code from[i +
   * 1]}, in every plane. The outermost columns come out wrong.
   */
  void step(long[] from, long[] to, int rows);
}
