package io.gridcade.automata.tiles;

import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.LongMap;
import io.gridcade.automata.cells.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tiles that exist, each linked to its neighbours. */
final class TileMap {
  private LongMap<Tile> byPlace = new LongMap<>();
  private final List<Tile> all = new ArrayList<>();

  static int indexOf(long coordinate) {
    return Math.toIntExact(Math.floorDiv(coordinate, Tile.SIDE));
  }

  List<Tile> all() {
    return all;
  }

  @Nullable Tile find(int column, int row) {
    return byPlace.get(LongMap.key(column, row));
  }

  Tile obtain(int column, int row) {
    Tile tile = find(column, row);
    if (tile == null) {
      tile = new Tile(column, row);
      byPlace.put(LongMap.key(column, row), tile);
      all.add(tile);
      for (int index = 0; index < 9; index++) {
        Tile other = find(column + index % 3 - 1, row + index / 3 - 1);
        tile.around[index] = other;
        if (other != null) {
          other.around[8 - index] = tile;
        }
      }
    }
    return tile;
  }

  /** Drops the empty tiles that are not listed for a round. A missing tile counts as empty. */
  void sweep(long round) {
    List<Tile> before = new ArrayList<>(all);
    all.clear();
    byPlace = new LongMap<>();
    for (Tile tile : before) {
      if (tile.listedFor == round || !tile.isEmpty()) {
        all.add(tile);
        byPlace.put(LongMap.key(tile.column, tile.row), tile);
        continue;
      }
      for (int index = 0; index < 9; index++) {
        Tile other = tile.around[index];
        if (other != null) {
          other.around[8 - index] = null;
        }
      }
    }
  }

  void add(Node leaf, long x, long y) {
    Tile tile = obtain(indexOf(x), indexOf(y));
    leaf.copyTo(tile.cells, (int) (x - tile.left()), (int) (y - tile.top()) - Tile.RIM);
  }

  Cells cells() {
    CellsBuilder builder = new CellsBuilder();
    for (Tile tile : all) {
      // Each block's share in turn, as the builder is quickest when it stays in one block.
      long firstBlock = -1L >>> (tile.left() & 63);
      addColumns(builder, tile, firstBlock);
      addColumns(builder, tile, ~firstBlock);
    }
    return builder.build();
  }

  private static void addColumns(CellsBuilder builder, Tile tile, long columns) {
    for (int y = 0; y < Tile.SIDE; y++) {
      builder.addRow(tile.left(), tile.top() + Tile.RIM + y, tile.cells[y] & columns);
    }
  }
}
