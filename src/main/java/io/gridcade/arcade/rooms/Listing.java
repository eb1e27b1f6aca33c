package io.gridcade.arcade.rooms;

import io.gridcade.core.loop.Task;

/** A live game's place in the list, until it is cancelled. */
public interface Listing extends Task {
  int watchers();
}
