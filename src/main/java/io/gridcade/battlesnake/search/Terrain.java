package io.gridcade.battlesnake.search;

import io.gridcade.api.Direction;
import io.gridcade.api.Size;
import io.gridcade.battlesnake.rules.Board;
import io.gridcade.battlesnake.rules.Cell;
import io.gridcade.battlesnake.rules.Rules;
import java.util.function.IntPredicate;

/**
 * The ground that a search is made on. A cell is one number, counted row by row from the top left.
 */
public final class Terrain {
  static final int WAYS = 4;
  static final int NOWHERE = -1;

  final int width;
  final int area;
  final boolean wraps;
  final Style style;

  /** For each cell and each of {@link Direction#ALL}, where a step leads. */
  final int[] steps;

  /** The health that each cell takes. */
  final int[] damage;

  /** How snakes grow and die. */
  public enum Style {
    BATTLESNAKE,
    CONSTRICTOR,
    /** No one starves, a tail stays on the step that eats, and heads that meet all die. */
    ARCADE
  }

  public Terrain(Size size, boolean wraps, IntPredicate isWall, Style style) {
    this.width = size.width();
    this.area = width * size.height();
    this.wraps = wraps;
    this.style = style;
    this.steps = new int[WAYS * area];
    this.damage = new int[area];
    for (int index = 0; index < steps.length; index++) {
      Direction way = Direction.ALL.get(index % WAYS);
      int x = index / WAYS % width + way.dx();
      int y = index / WAYS / width + way.dy();
      int cell = Math.floorMod(y, size.height()) * width + Math.floorMod(x, width);
      boolean isInside = x >= 0 && y >= 0 && x < width && y < size.height();
      steps[index] = (wraps || isInside) && !isWall.test(cell) ? cell : NOWHERE;
    }
  }

  static Terrain of(Board board) {
    Rules rules = board.rules();
    Terrain terrain =
        new Terrain(
            new Size(rules.width(), rules.height()),
            rules.ruleset().wraps(),
            cell -> false,
            rules.ruleset().constricts() ? Style.CONSTRICTOR : Style.BATTLESNAKE);
    board.hazards().stream()
        .filter(rules::holds)
        .forEach(cell -> terrain.damage[terrain.number(cell)] += rules.hazardDamage());
    return terrain;
  }

  int number(Cell cell) {
    return area - (cell.y() + 1) * width + cell.x();
  }

  /** Returns the steps between two cells, if nothing is in the way. */
  public int distance(int from, int to) {
    int across = Math.abs(from % width - to % width);
    int down = Math.abs(from / width - to / width);
    return wraps
        ? Math.min(across, width - across) + Math.min(down, area / width - down)
        : across + down;
  }
}
