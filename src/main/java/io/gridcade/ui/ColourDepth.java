package io.gridcade.ui;

/** How many colours a display has. */
public enum ColourDepth {
  NONE,
  SIXTEEN,
  INDEXED,
  TRUE
}
