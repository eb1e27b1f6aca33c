package io.gridcade.automata.cells;

import java.util.ArrayList;
import java.util.List;

/** Collects cells in any states, each cell once, and makes {@link CellStates} of them. */
public final class StatesBuilder {
  private final List<CellsBuilder> planes = new ArrayList<>();
  private final int megabytes;

  public StatesBuilder() {
    this(Integer.MAX_VALUE);
  }

  /** Creates a builder that gives each plane so much memory. */
  public StatesBuilder(int megabytes) {
    this.megabytes = megabytes;
  }

  public CellsBuilder plane(int index) {
    while (planes.size() <= index) {
      planes.add(new CellsBuilder(megabytes));
    }
    return planes.get(index);
  }

  /** Adds a line of cells that goes east from a place. */
  public void addRun(long x, long y, long length, int state) {
    for (int rest = state; rest != 0; rest &= rest - 1) {
      plane(Integer.numberOfTrailingZeros(rest)).addRun(x, y, length);
    }
  }

  public CellStates build() {
    return CellStates.ofPlanes(planes.size(), index -> planes.get(index).build());
  }
}
