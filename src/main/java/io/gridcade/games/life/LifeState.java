package io.gridcade.games.life;

import io.gridcade.automata.Universe;

/** A moment in Life. */
record LifeState(boolean classic, int tickMillis, Universe universe) {
  LifeState with(Universe newUniverse) {
    return new LifeState(classic, tickMillis, newUniverse);
  }
}
