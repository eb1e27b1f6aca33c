package io.gridcade.automata.hashlife;

import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;

/**
 * HashLife on a bounded grid, which it knows nothing of: a torus is ringed with copies of itself
 * for as long as they stay true, and a dead edge is cut back every generation.
 */
public final class BoundedHashLife implements Engine {
  private final HashLife plane;
  private final Grid grid;
  private Cells cells;

  public BoundedHashLife(Cells cells, Rule rule, long bytes) {
    this.plane = new HashLife(cells, rule, bytes);
    this.grid = rule.grid();
    this.cells = cells;
  }

  @Override
  public BigInteger advance(BigInteger most) {
    int shortest =
        grid.width() == 0 || grid.height() == 0
            ? grid.width() + grid.height()
            : Math.min(grid.width(), grid.height());
    int power = grid.wraps() ? most.min(BigInteger.valueOf(shortest)).bitLength() - 1 : 0;
    plane.load(
        grid.wraps()
            ? tripled(tripled(cells, Point.of(grid.width(), 0)), Point.of(0, grid.height()))
            : cells);
    plane.leap(power);
    cells = plane.cells().within(grid.box());
    return BigInteger.ONE.shiftLeft(power);
  }

  private static Cells tripled(Cells cells, Point apart) {
    return cells.plus(cells.moved(apart)).plus(cells.moved(Point.ORIGIN.minus(apart)));
  }

  @Override
  public Cells cells() {
    return cells;
  }
}
