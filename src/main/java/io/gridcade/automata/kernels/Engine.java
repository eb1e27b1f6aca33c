package io.gridcade.automata.kernels;

import io.gridcade.automata.cells.CellStates;
import java.math.BigInteger;

/** Mutable machinery that steps one pattern. It belongs to one thread at a time. */
public interface Engine {
  /**
   * Goes on by at least one and at most so many generations, and returns how many. Short stints let
   * the caller report progress.
   */
  BigInteger advance(BigInteger most);

  CellStates states();

  /** Returns a number that is the same for the same cells anywhere, and far cheaper to get. */
  default int fingerprint() {
    return 0;
  }
}
