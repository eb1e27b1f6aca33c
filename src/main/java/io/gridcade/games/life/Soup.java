package io.gridcade.games.life;

import io.gridcade.api.Rng;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.StatesBuilder;
import io.gridcade.automata.rules.LargerThanLife;
import io.gridcade.automata.rules.Named;
import io.gridcade.automata.rules.Rule;

/** Random cells to start from. */
final class Soup {
  private static final int PERCENT_ALIVE = 30;

  private Soup() {}

  /** A table's states are all drawn alike. Other rules start from living cells. */
  static CellStates of(Size size, long seed, Rule rule) {
    StatesBuilder cells = new StatesBuilder();
    int states = rule.transition() instanceof Named ? rule.states() : 2;
    // With a long range, too few cells die at once.
    int percent = rule.transition() instanceof LargerThanLife ? 50 : PERCENT_ALIVE;
    Rng rng = new Rng(seed);
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        rng = rng.next();
        if (rng.below(100) < percent) {
          cells.addRun(
              x - size.width() / 2, y - size.height() / 2, 1, 1 + rng.next().below(states - 1));
        }
      }
    }
    return cells.build();
  }
}
