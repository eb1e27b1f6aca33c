package io.gridcade.automata.objects;

/** One object of a pattern: its code, and its orbit as seen from a place. */
public record Piece(String apgcode, Orbit orbit, int x, int y) {
  /** Returns its cells, some generations after it was found. */
  public Bitmap at(int generation) {
    return orbit.at(generation).moved(x, y);
  }
}
