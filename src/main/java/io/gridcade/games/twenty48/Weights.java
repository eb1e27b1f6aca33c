package io.gridcade.games.twenty48;

/**
 * How good a row or column of tiles is, on boards that the {@link Network} does not know. The
 * weights were tuned by self-play on 4×4.
 *
 * @param empty the worth of a free cell
 * @param pair the worth of a tile beside its equal
 * @param disorder the cost of tiles that break the line's rise or fall
 * @param bulk the cost of each tile, which makes merging pay
 */
record Weights(
    double empty,
    double pair,
    double disorder,
    double disorderPower,
    double bulk,
    double bulkPower) {
  static final Weights TUNED = new Weights(850, 830, 40, 3, 9.5, 3.5);

  double line(int... ranks) {
    double worth = 0;
    double rises = 0;
    double falls = 0;
    int before = 0;
    for (int i = 0; i < ranks.length; i++) {
      worth +=
          ranks[i] == 0
              ? empty
              : (ranks[i] == before ? 2 * pair : 0) - bulk * Math.pow(ranks[i], bulkPower);
      before = ranks[i] == 0 ? before : ranks[i];
      double change =
          i == 0 ? 0 : Math.pow(ranks[i], disorderPower) - Math.pow(ranks[i - 1], disorderPower);
      rises += Math.max(0, change);
      falls += Math.max(0, -change);
    }
    return worth - disorder * Math.min(rises, falls);
  }
}
