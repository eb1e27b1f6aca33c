package io.gridcade.games.life;

import io.gridcade.api.Rng;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;

/** Random cells to start from. */
final class Soup {
  private static final int PERCENT_ALIVE = 30;

  private Soup() {}

  static Cells of(Size size, long seed) {
    CellsBuilder cells = new CellsBuilder();
    Rng rng = new Rng(seed);
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        rng = rng.next();
        if (rng.below(100) < PERCENT_ALIVE) {
          cells.add(x - size.width() / 2, y - size.height() / 2);
        }
      }
    }
    return cells.build();
  }
}
