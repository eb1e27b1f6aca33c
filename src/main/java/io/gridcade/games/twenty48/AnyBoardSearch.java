package io.gridcade.games.twenty48;

import io.gridcade.api.Direction;
import java.util.stream.IntStream;

/** The search for boards of any size and tiles of any rank. It samples the places of new tiles. */
final class AnyBoardSearch extends Search {
  private static final int MOST_PLACES = 4;
  private static final double LOST = -1e15;

  private final Weights weights;

  AnyBoardSearch(Weights weights) {
    this.weights = weights;
  }

  @Override
  double worth(Tiles slid, double fours, int depth) {
    if (depth == 0) {
      return IntStream.range(0, 2 * slid.side())
          .mapToDouble(
              line ->
                  weights.line(
                      IntStream.range(0, slid.side())
                          .map(
                              place ->
                                  slid.ranks()
                                      .get(
                                          slid.cell(
                                              line % 2 == 0 ? Direction.LEFT : Direction.UP,
                                              line / 2,
                                              place)))
                          .toArray()))
          .sum();
    }
    pollStop();
    int[] empty = slid.emptyCells();
    int places = Math.min(MOST_PLACES, empty.length);
    double total = 0;
    for (int i = 0; i < places && !isStopped(); i++) {
      int cell = empty[i * empty.length / places];
      total +=
          (1 - fours) * beforeMove(slid.with(cell, 1), fours, depth)
              + fours * beforeMove(slid.with(cell, 2), fours, depth);
    }
    return total / places;
  }

  private double beforeMove(Tiles tiles, double fours, int depth) {
    return Direction.ALL.stream()
        .map(way -> tiles.slide(way).tiles())
        .filter(slid -> !slid.equals(tiles))
        .mapToDouble(slid -> worth(slid, fours, depth - 1))
        .max()
        .orElse(LOST);
  }
}
