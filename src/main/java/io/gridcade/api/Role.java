package io.gridcade.api;

import com.google.common.collect.ImmutableList;
import java.util.EnumSet;

/**
 * What a character means. The theme turns that into colours, which may be absent: glyphs alone must
 * tell things apart.
 */
public enum Role {
  /** Ordinary text, and empty space. */
  TEXT,
  /** What matters less. */
  DIM,
  /** Headings and keys. */
  ACCENT,
  /** Good news. */
  GOOD,
  /** A caution. */
  WARNING,
  /** Bad news. */
  BAD,
  /** The chosen thing, on a filled background. */
  SELECTED,
  /** The status line. */
  BAR,
  /** Walls and frames. */
  WALL,
  /** Something to collect, on a filled background. */
  ITEM,
  /** A cursor, or what it is about to place. */
  CURSOR,
  /** A living cell. */
  CELL,
  /** Green on black, whatever the theme. */
  PHOSPHOR,
  /** The first player's pieces. */
  PLAYER_1,
  /** The second player's pieces. */
  PLAYER_2,
  /** The third player's pieces. */
  PLAYER_3,
  /** The fourth player's pieces. */
  PLAYER_4,
  /** The fifth player's pieces. */
  PLAYER_5,
  /** The sixth player's pieces. */
  PLAYER_6,
  /** The seventh player's pieces. */
  PLAYER_7,
  /** The eighth player's pieces. */
  PLAYER_8;

  private static final ImmutableList<Role> PLAYERS =
      ImmutableList.copyOf(EnumSet.range(PLAYER_1, PLAYER_8));

  /** Returns the role of a seat's pieces. */
  public static Role player(int seat) {
    return PLAYERS.get(seat % PLAYERS.size());
  }
}
