package io.gridcade.automata.ranges;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.kernels.Cores;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Grid;
import io.gridcade.automata.rules.LargerThanLife;
import io.gridcade.automata.rules.RangeShape;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Steps Larger than Life on a sparse set of squares, and only within range of a change. */
public final class RangeEngine implements Engine {
  private static final int LOWEST_LEVEL = 6;
  private static final int HIGHEST_ROOT = 33;

  private final SquareMap squares;
  private final RangeCounter[] counters = new RangeCounter[Cores.count()];
  private final int range;
  private final long bytes;
  private List<Square> listed = new ArrayList<>();
  private long sweepAt;
  private int parity;

  public RangeEngine(CellStates states, LargerThanLife rule, Grid grid, int parity, long bytes) {
    if (states.level() > HIGHEST_ROOT) {
      throw new AutomatonException(
          "Larger than Life ends 2^" + (HIGHEST_ROOT - 1) + " cells from the origin");
    }
    int level = Math.max(LOWEST_LEVEL, CellStates.depthFor(2 * rule.range()));
    this.range = rule.range();
    this.bytes = bytes;
    this.parity = parity;
    if (RangeCounter.bytes(rule, 1 << level) > bytes) {
      throw AutomatonException.outOfRoom("Larger than Life", bytes);
    }
    this.squares = new SquareMap(level, grid);
    RangeShape shape = rule.shape();
    List<ImmutableList<Edge>> outlines =
        shape.isTriangular()
            ? List.of(Edge.of(shape, false), Edge.of(shape, true))
            : List.of(Edge.of(shape, false));
    Arrays.setAll(counters, unused -> new RangeCounter(rule, outlines, 1 << level));
    for (int index = 0; index < states.depth(); index++) {
      int bit = 1 << index;
      states
          .plane(index)
          .forEach(
              Node.LEAF_LEVEL,
              (leaf, x, y) -> {
                Square square = squares.obtain((int) (x >> level), (int) (y >> level));
                for (long rest = leaf.bits; rest != 0; rest &= rest - 1) {
                  int cell = Long.numberOfTrailingZeros(rest);
                  square.cells[square.indexOf(x + cell % 8, y + cell / 8)] |= (byte) bit;
                }
                list(new Area(x, y, x + 8, y + 8).cut(squares.bounds()).grown(range));
              });
    }
    if (rule.needsGrid()) {
      list(squares.bounds());
    }
  }

  @Override
  public BigInteger advance(BigInteger most) {
    List<Square> due = listed;
    if (due.isEmpty()) {
      return most;
    }
    Cores.share(
        due.size(),
        2,
        counters.length,
        false,
        (thread, from, to) -> {
          for (Square square : due.subList(from, to)) {

            counters[thread].compute(square, requireNonNull(square.stale), squares, parity);
            square.stale = null;
          }
        });
    parity ^= 1;
    listed = new ArrayList<>();
    for (Square square : due) {
      Area changed = square.changed;
      if (changed != null) {
        square.flip();
        list(changed.grown(range));
      }
    }
    if (squares.bytes() > sweepAt) {
      squares.sweep();
      sweepAt = Math.min(bytes * 3 / 4, squares.bytes() * 3 / 2);
    }
    return BigInteger.ONE;
  }

  private void list(Area area) {
    squares.forEachPart(
        area,
        (column, row, part, dx, dy) -> {
          Square square = squares.obtain(column, row);
          if (square.stale == null) {
            listed.add(square);
          }
          square.stale = square.stale == null ? part : square.stale.joined(part);
          if (squares.bytes() > bytes) {
            throw AutomatonException.outOfRoom("Larger than Life", bytes);
          }
        });
  }

  @Override
  public CellStates states() {
    return squares.states();
  }
}
