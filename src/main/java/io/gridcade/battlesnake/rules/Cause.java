package io.gridcade.battlesnake.rules;

import com.google.common.base.Ascii;

/** Why a snake went out. */
public enum Cause {
  HAZARD,
  OUT_OF_HEALTH,
  WALL_COLLISION,
  SNAKE_SELF_COLLISION,
  SNAKE_COLLISION,
  HEAD_COLLISION,
  /** An official log does not say, and more than one move could have led there. */
  UNKNOWN;

  /** Returns the official engine's name. */
  public String word() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
