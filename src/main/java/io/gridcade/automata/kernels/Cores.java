package io.gridcade.automata.kernels;

/** How many threads one run may keep busy. */
public final class Cores {
  private static volatile int count = Runtime.getRuntime().availableProcessors();

  private Cores() {}

  /** Keeps every run on its caller's thread, as a server must. */
  public static void useOne() {
    count = 1;
  }

  public static int count() {
    return count;
  }
}
