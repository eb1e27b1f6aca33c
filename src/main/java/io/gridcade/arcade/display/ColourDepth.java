package io.gridcade.arcade.display;

/** How many colours a display has. */
public enum ColourDepth {
  NONE,
  SIXTEEN,
  INDEXED,
  TRUE
}
