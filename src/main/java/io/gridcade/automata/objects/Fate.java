package io.gridcade.automata.objects;

import java.util.List;

/**
 * What became of a pattern.
 *
 * @param generation when it was taken apart; 0 if it was too large for that
 * @param quietFrom about when its population fell into a rhythm
 * @param remainder the code for what does not come back: empty if there is none, {@code yl…} if it
 *     grows steadily, and else {@link #EXPLOSIVE} or {@link #UNKNOWN}
 */
public record Fate(int generation, int quietFrom, List<Piece> pieces, String remainder) {
  public static final String EXPLOSIVE = "zz_EXPLOSIVE";
  public static final String UNKNOWN = "PATHOLOGICAL";

  /** Returns whether it neither settled nor grew steadily. */
  public boolean isOpen() {
    return remainder.equals(EXPLOSIVE) || remainder.equals(UNKNOWN);
  }
}
