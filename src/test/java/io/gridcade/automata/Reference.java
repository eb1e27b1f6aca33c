package io.gridcade.automata;

import com.google.common.collect.Maps;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Life computed a cell at a time, to hold the engines to. */
public final class Reference {
  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1, 0};
  private static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1, 0};

  record Cell(long x, long y) {}

  private Reference() {}

  static Set<Cell> step(Set<Cell> cells, Rule rule) {
    Map<Cell, Integer> situations = new HashMap<>();
    Grid grid = rule.grid();
    for (Cell cell : cells) {
      for (int bit = 0; bit < 9; bit++) {
        Cell seer = new Cell(cell.x - DX[bit], cell.y - DY[bit]);
        Cell wrapped = new Cell(wrap(seer.x, grid.width()), wrap(seer.y, grid.height()));
        if (grid.wraps() || wrapped.equals(seer)) {
          situations.merge(wrapped, 1 << bit, Integer::sum);
        }
      }
    }
    return Maps.filterValues(
            situations, situation -> ((LifeLike) rule.transition()).livesOn(situation, 0))
        .keySet()
        .stream()
        .collect(Collectors.toSet());
  }

  private static long wrap(long place, int side) {
    return side == 0 ? place : Math.floorMod(place + side / 2, side) - side / 2;
  }

  public static Cells cells(Set<Cell> cells) {
    CellsBuilder builder = new CellsBuilder();
    cells.forEach(cell -> builder.add(cell.x, cell.y));
    return builder.build();
  }

  /** Returns a small soup somewhere on a grid. */
  public static Set<Cell> soup(Random random, Grid grid) {
    Set<Cell> cells = new HashSet<>();
    int left = random.nextInt(200) - 100;
    int top = random.nextInt(200) - 100;
    for (int count = random.nextInt(200); count > 0; count--) {
      cells.add(
          new Cell(
              wrap(left + random.nextInt(20), grid.width()),
              wrap(top + random.nextInt(20), grid.height())));
    }
    return cells;
  }

  public static Rule rule(Random random) {
    String transition =
        switch (random.nextInt(4)) {
          case 0 -> "B3/S23";
          case 1 -> RandomRules.totalistic(random, "");
          case 2 -> RandomRules.map(random, false);
          default -> RandomRules.hensel(random, "");
        };
    return Rule.parse(transition + RandomRules.plainGrid(random, 0));
  }
}
