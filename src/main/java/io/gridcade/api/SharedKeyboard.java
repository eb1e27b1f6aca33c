package io.gridcade.api;

import com.google.common.collect.ImmutableList;

/**
 * What a {@link GameProvider} may also implement, if several people can play it at once on one
 * keyboard.
 */
public interface SharedKeyboard {
  /**
   * Returns each player's own controls, or none for one player. Their keys come before all others.
   */
  ImmutableList<Control> sharedControls(Setup setup);

  /** Returns every control that {@link #sharedControls} can return. */
  ImmutableList<Control> allSharedControls();
}
