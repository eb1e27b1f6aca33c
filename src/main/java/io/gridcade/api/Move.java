package io.gridcade.api;

import com.google.common.base.Ascii;

/**
 * A move as text, so that keys, the prompt, bots and replays share one path into a game.
 *
 * @param seat the player who moves, counted from 0
 * @param text the move in the game's notation, such as {@code up} or {@code goto 1000}
 */
public record Move(int seat, String text) {
  /** Returns the text in lower case, without the spaces around it. */
  public String tidy() {
    return Ascii.toLowerCase(text.strip());
  }
}
