package io.gridcade.arcade.rooms;

import io.gridcade.core.match.Match;
import java.util.Optional;

/** A game that can be watched. */
public interface LiveGame {
  String title();

  String players();

  /** Returns the match being played now, if there is one and its players let it be seen. */
  Optional<Match<?>> match();
}
