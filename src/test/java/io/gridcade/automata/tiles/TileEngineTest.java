package io.gridcade.automata.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The grids here are several tiles each way, and mostly quiet, so that most bands are skipped. */
class TileEngineTest {
  private static final List<String> GRIDS =
      List.of("T%d,%d", "T%d,%d", "T%d,%d", "P%d,%d", "K%d*,%d", "T%d+3,%d", "C%d,%d");

  @Property(tries = 40, seed = "1")
  void patchesOfSoupAtTheEdgesOfALargeGridAgreeWithCountingNeighbours(@ForAll long seed) {
    Random random = new Random(seed);
    Rule rule =
        Rule.parse(
            "B3/S23:"
                + GRIDS.get(random.nextInt(GRIDS.size())).formatted(side(random), side(random)));
    Set<Long> cells = patches(rule.grid(), random);
    TileEngine engine = new TileEngine(states(cells), rule, 0, 64 << 20);

    for (int generations : List.of(48 + random.nextInt(48), random.nextInt(24))) {
      for (int left = generations; left > 0; ) {
        left -= engine.advance(BigInteger.valueOf(left)).intValue();
      }
      for (int step = 0; step < generations; step++) {
        cells = next(cells, rule.grid());
      }

      assertThat(engine.states()).as("%s", rule).isEqualTo(states(cells));
      assertThat(engine.cells().population()).isEqualTo(cells.size());
    }
  }

  /** Half of the sides end within two cells of a tile's edge. */
  private static int side(Random random) {
    return random.nextBoolean()
        ? 100 + random.nextInt(400)
        : 2 * (random.nextBoolean() ? Tile.HEIGHT : 2 * Tile.WIDTH) + random.nextInt(9) - 4;
  }

  private static Set<Long> patches(Grid grid, Random random) {
    Set<Long> cells = new HashSet<>();
    for (int patch = 0; patch < 4; patch++) {
      long left = Grid.first(grid.width()) + (patch % 2 == 0 ? -12 : random.nextInt(grid.width()));
      long top = Grid.first(grid.height()) + (patch < 2 ? -12 : random.nextInt(grid.height()));
      long shift = random.nextInt(25) - 12L;
      for (int count = 0; count < 90; count++) {
        cells.add(
            LongMap.key(
                (int) Grid.wrap(left + shift + random.nextInt(16), grid.width()),
                (int) Grid.wrap(top + shift + random.nextInt(16), grid.height())));
      }
    }
    return cells;
  }

  private static Set<Long> next(Set<Long> cells, Grid grid) {
    Set<Long> near = new HashSet<>();
    cells.forEach(cell -> near.addAll(block(cell, grid).keySet()));
    Set<Long> next = new HashSet<>();
    for (long cell : near) {
      int[] count = {0};
      block(cell, grid).forEach((other, times) -> count[0] += cells.contains(other) ? times : 0);
      if (count[0] == 3 || (count[0] == 4 && cells.contains(cell))) {
        next.add(cell);
      }
    }
    return next;
  }

  /** Returns a cell and its neighbours, each with how often the edges make it one. */
  private static Map<Long, Integer> block(long cell, Grid grid) {
    Map<Long, Integer> block = new HashMap<>();
    for (int place = 0; place < 9; place++) {
      int x = LongMap.x(cell) + place % 3 - 1;
      int y = LongMap.y(cell) + place / 3 - 1;
      if (Grid.wrap(x, grid.width()) == x && Grid.wrap(y, grid.height()) == y) {
        block.merge(LongMap.key(x, y), 1, Integer::sum);
      } else if (grid.kind() != Grid.Kind.PLANE) {
        block.merge(grid.source(x, y), 1, Integer::sum);
      }
    }
    return block;
  }

  private static CellStates states(Set<Long> cells) {
    CellsBuilder builder = new CellsBuilder();
    cells.forEach(cell -> builder.add(LongMap.x(cell), LongMap.y(cell)));
    return CellStates.of(builder.build());
  }
}
