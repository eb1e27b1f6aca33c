package io.gridcade.arcade.rooms;

import io.gridcade.core.match.Match;
import java.util.Optional;

/** A game that can be watched. */
public interface LiveGame {
  String title();

  String players();

  /** Returns whether its players let it be seen. */
  boolean isWatchable();

  /** Returns the match being played now, if there is one. */
  Optional<Match<?>> match();

  /** Someone has begun or ceased to watch. */
  void watchersChanged();
}
