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
  /** Blue, whatever the theme. */
  BLUE,
  /** Red, whatever the theme. */
  RED,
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
  PLAYER_8,
  /** An empty place for a tile. */
  TILE_0,
  /** A tile of rank 1, on a filled background. */
  TILE_1,
  /** A tile of rank 2, on a filled background. */
  TILE_2,
  /** A tile of rank 3, on a filled background. */
  TILE_3,
  /** A tile of rank 4, on a filled background. */
  TILE_4,
  /** A tile of rank 5, on a filled background. */
  TILE_5,
  /** A tile of rank 6, on a filled background. */
  TILE_6,
  /** A tile of rank 7, on a filled background. */
  TILE_7,
  /** A tile of rank 8, on a filled background. */
  TILE_8,
  /** A tile of rank 9, on a filled background. */
  TILE_9,
  /** A tile of rank 10, on a filled background. */
  TILE_10,
  /** A tile of rank 11, on a filled background. */
  TILE_11,
  /** A tile of rank 12, on a filled background. */
  TILE_12,
  /** A tile of rank 13, on a filled background. */
  TILE_13,
  /** A tile of rank 14, on a filled background. */
  TILE_14,
  /** A tile of rank 15, on a filled background. */
  TILE_15,
  /** A tile of rank 16, on a filled background. */
  TILE_16,
  /** A tile of rank 17, on a filled background. */
  TILE_17;

  private static final ImmutableList<Role> PLAYERS =
      ImmutableList.copyOf(EnumSet.range(PLAYER_1, PLAYER_8));

  private static final ImmutableList<Role> TILES =
      ImmutableList.copyOf(EnumSet.range(TILE_1, TILE_17));

  /** Returns the role of a seat's pieces. */
  public static Role player(int seat) {
    return PLAYERS.get(seat % PLAYERS.size());
  }

  /**
   * Returns the role of a tile of a rank from 1 up. Ranks past the last begin again at the first.
   */
  public static Role tile(int rank) {
    return TILES.get((rank - 1) % TILES.size());
  }
}
