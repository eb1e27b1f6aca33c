package io.gridcade.dojo.standings;

import com.google.common.collect.ImmutableList;

/**
 * How one game of a tournament went.
 *
 * @param teams by seat
 * @param winner a seat, or {@link #DRAW}
 * @param isForfeit whether the loser broke a rule, rather than being outplayed
 * @param reason how it ended, in plain words
 */
public record GameReport(
    ImmutableList<String> teams,
    int winner,
    boolean isForfeit,
    String reason,
    ImmutableList<Turn> turns) {
  public static final int DRAW = -1;

  /** One run of a bot: its arguments, its standard output and error, and the board after it. */
  public record Turn(
      int seat, String given, String printed, String complained, long millis, String board) {}
}
