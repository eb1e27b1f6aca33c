package io.gridcade.automata.tiles;

import static io.gridcade.automata.tiles.Tile.RIM;

import io.gridcade.automata.bitmaps.CellList;
import io.gridcade.automata.cells.CellVisitor;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads and changes the cells of a {@link TileEngine}'s first plane between its steps. The pattern
 * must lie within 2^30 of the origin.
 */
public final class TileCells {
  private final TileMap tiles;
  private final Runnable onAdded;

  TileCells(TileMap tiles, Runnable onAdded) {
    this.tiles = tiles;
    this.onAdded = onAdded;
  }

  public void add(int x, int y) {
    set(x, y, true);
    onAdded.run();
  }

  /**
   * Kills a cell of an object that is being taken away whole, and that touched nothing in the last
   * step. What the engine knows of the rest then still holds.
   */
  public void removeLone(int x, int y) {
    set(x, y, false);
  }

  private void set(int x, int y, boolean isAlive) {
    Tile tile = tiles.obtain(Tile.columnOf(x), Tile.rowOf(y));
    long bit = 1L << (x - tile.left());
    int row = (int) (y - tile.top()) - RIM;
    for (int at = row; at < Tile.PLANE; at += Tile.HEIGHT) {
      tile.rows[at] = isAlive ? tile.rows[at] | bit : tile.rows[at] & ~bit;
    }
    tile.uncounted |= 2 << (row / RIM);
  }

  /** Brings a tile's counts up to date, and returns it. */
  private Tile counted(Tile tile) {
    if (tile.uncounted != 0) {
      count(tile, tiles.copy());
    }
    return tile;
  }

  private static void count(Tile tile, int copy) {
    for (int rest = tile.uncounted; rest != 0; rest &= rest - 1) {
      int band = Integer.numberOfTrailingZeros(rest);
      int population = 0;
      for (int y = 0; y < RIM; y++) {
        population += Long.bitCount(tile.rows[copy + RIM * (band - 1) + y]);
      }
      tile.population += population - tile.populations[band];
      tile.populations[band] = population;
      tile.occupied = (tile.occupied & ~(1 << band)) | (-population >>> 31) << band;
    }
    tile.uncounted = 0;
  }

  public int population() {
    int population = 0;
    for (int index = 0; index < tiles.size(); index++) {
      population += counted(tiles.at(index)).population;
    }
    return population;
  }

  /** Counts the cells in a box, which includes its edges. */
  public int population(int left, int top, int right, int bottom) {
    int population = 0;
    int lastRow = Math.min(tiles.lastRow, Tile.rowOf(bottom));
    int firstColumn = Math.max(tiles.firstColumn, Tile.columnOf(left));
    int lastColumn = Math.min(tiles.lastColumn, Tile.columnOf(right));
    for (int row = Math.max(tiles.firstRow, Tile.rowOf(top)); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        Tile tile = tiles.find(column, row);
        if (tile != null && counted(tile).population > 0) {
          population += populationOf(tile, left, top, right, bottom);
        }
      }
    }
    return population;
  }

  private int populationOf(Tile tile, int left, int top, int right, int bottom) {
    long columns =
        -1L << Math.max(0, left - tile.left()) & -1L >>> Math.max(0, tile.left() + 63 - right);
    int own = (int) tile.top() + RIM;
    int first = Math.max(top - own, RIM * (Integer.numberOfTrailingZeros(tile.occupied) - 1));
    int end = Math.min(bottom + 1 - own, RIM * (31 - Integer.numberOfLeadingZeros(tile.occupied)));
    int population = 0;
    for (int at = tiles.copy() + first; at < tiles.copy() + end; at++) {
      population += Long.bitCount(tile.rows[at] & columns);
    }
    return population;
  }

  /** Visits the cells, in no order. */
  public void forEach(CellVisitor visitor) {
    for (int index = 0; index < tiles.size(); index++) {
      Tile tile = counted(tiles.at(index));
      forEachOf(tile, tile.occupied, visitor);
    }
  }

  private void forEachOf(Tile tile, int bands, CellVisitor visitor) {
    for (int restOfBands = bands; restOfBands != 0; restOfBands &= restOfBands - 1) {
      int first = RIM * Integer.numberOfTrailingZeros(restOfBands);
      for (int y = first; y < first + RIM; y++) {
        for (long rest = tile.rows[tiles.copy() + y - RIM]; rest != 0; rest &= rest - 1) {
          visitor.visit((int) tile.left() + Long.numberOfTrailingZeros(rest), (int) tile.top() + y);
        }
      }
    }
  }

  /**
   * Returns each group of a few cells that changed in the last step, and that has no others in the
   * bands of its tile just above and below.
   */
  public List<CellList> fewAndChanging(int most) {
    List<CellList> found = new ArrayList<>();
    for (int index = 0; index < tiles.size(); index++) {
      Tile tile = tiles.at(index);
      for (int rest = tile.changed == 0 ? 0 : counted(tile).occupied; rest != 0; ) {
        int bands = Tile.firstStretch(rest);
        rest ^= bands;
        int first = Integer.numberOfTrailingZeros(bands);
        if ((bands & tile.changedBands()) != 0
            && Integer.bitCount(bands) <= 2
            && tile.populations[first] + tile.populations[first + 1] <= most) {
          CellList cells = new CellList(most);
          forEachOf(tile, bands, cells::add);
          found.add(cells);
        }
      }
    }
    return found;
  }
}
