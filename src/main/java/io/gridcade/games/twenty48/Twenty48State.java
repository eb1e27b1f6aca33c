package io.gridcade.games.twenty48;

import io.gridcade.api.Direction;
import io.gridcade.api.Rng;

/**
 * A moment in 2048.
 *
 * @param fours the chance in a hundred that a new tile is a 4
 * @param before the board before the last slide, from which a view can animate it
 */
record Twenty48State(
    int fours, Phase phase, Tiles tiles, long score, Tiles before, Direction last, Rng rng) {
  static final int WINNING_RANK = 11;

  enum Phase {
    PLAYING,
    /** Between a slide and its new tile. */
    SLID,
    /** The first 2048 has just been made, and the player may stop. */
    WON,
    STOPPED
  }

  Twenty48State in(Phase newPhase) {
    return new Twenty48State(fours, newPhase, tiles, score, before, last, rng);
  }
}
