package io.gridcade.games.twenty48;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Move;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tunes {@link Weights} by self-play, with the cross-entropy method on the weights' logarithms.
 * Every candidate of a round plays the same seeds, searching one tile ahead.
 */
final class Tuner {
  private static final int CANDIDATES = 12;
  private static final int ELITE = 3;
  private static final int GAMES = 30;
  private static final int DEPTH = 1;

  private Tuner() {}

  public static void main(String[] arguments) {
    Weights start = Weights.TUNED;
    double[] mean =
        Arrays.stream(
                new double[] {
                  start.empty(),
                  start.pair(),
                  start.disorder(),
                  start.disorderPower(),
                  start.bulk(),
                  start.bulkPower()
                })
            .map(Math::log)
            .toArray();
    double[] spread = {0.7, 0.7, 0, 0.08, 0.7, 0.08};
    Random random = new Random(1);
    for (int round = 0; round < Integer.parseInt(arguments[0]); round++) {
      long firstSeed = 1_000_000L * (round + 1);
      Map<double[], Double> scores = new IdentityHashMap<>();
      for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        double[] logs =
            IntStream.range(0, mean.length)
                .mapToDouble(i -> mean[i] + spread[i] * random.nextGaussian())
                .toArray();
        scores.put(logs, meanScore(weights(logs), firstSeed));
      }
      List<double[]> elite =
          scores.keySet().stream()
              .sorted(Comparator.comparing(scores::get).reversed())
              .limit(ELITE)
              .toList();
      Arrays.setAll(mean, i -> elite.stream().mapToDouble(logs -> logs[i]).average().orElseThrow());
      Arrays.setAll(spread, i -> 0.9 * spread[i]);
      System.out.printf("%.0f %s%n", meanScore(weights(mean), 0), weights(mean));
    }
  }

  private static Weights weights(double[] logs) {
    double[] values = Arrays.stream(logs).map(Math::exp).toArray();
    return new Weights(values[0], values[1], values[2], values[3], values[4], values[5]);
  }

  private static double meanScore(Weights weights, long firstSeed) {

    return LongStream.range(firstSeed, firstSeed + GAMES)
        .parallel()
        .map(seed -> score(new AnyBoardSearch(weights), seed))
        .average()
        .orElseThrow();
  }

  private static long score(Search search, long seed) {
    Twenty48Game game = new Twenty48Game();
    Twenty48State state =
        game.start(
            new Setup(
                seed,
                false,
                new Size(0, 0),
                ImmutableMap.of("size", "4", "fours", "10"),
                ImmutableMap.of()));
    while (!state.tiles().isStuck()) {
      state =
          game.next(
              game.enqueue(
                  state,
                  new Move(
                      0,
                      search
                          .best(state.tiles(), state.fours(), DEPTH, () -> false)
                          .orElseThrow()
                          .word())));
    }
    return state.score();
  }
}
