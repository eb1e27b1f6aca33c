package io.gridcade.automata;

import com.google.common.collect.ImmutableList;

/** Cells on a grid, at some generation of B3/S23. */
public record Universe(Cells cells, Grid grid, long generation) {
  /** Returns the universe some generations later. */
  public Universe advance(long generations) {
    TileEngine engine = new TileEngine(cells, grid);
    engine.advance(generations);
    return new Universe(engine.cells(), grid, generation + generations);
  }

  /** Returns this universe with other cells, less those beyond its grid. */
  public Universe with(Cells newCells) {
    return new Universe(
        grid.isEndless() ? newCells : newCells.within(grid.box()), grid, generation);
  }

  /** Returns the living cells as x, y, x, y and so on. */
  public ImmutableList<Long> coordinates() {
    ImmutableList.Builder<Long> all = ImmutableList.builder();
    cells.forEach(
        Node.LEAF_LEVEL,
        (leaf, x, y) -> {
          for (long rest = leaf.bits; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            all.add(x + (bit & 7)).add(y + (bit >> 3));
          }
        });
    return all.build();
  }
}
