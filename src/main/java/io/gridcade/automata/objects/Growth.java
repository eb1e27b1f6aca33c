package io.gridcade.automata.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.tiles.TileEngine;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Steady growth, as of a gun or a puffer.
 *
 * @param period that of the growth in population, which may be a part of the pattern's own
 */
record Growth(String apgcode, int period) {
  private static final int LONGEST_PERIOD = 1200;
  private static final int BETWEEN_LOOKS = 800;

  /** Runs a pattern a generation at a time, until its growth has been steady for long enough. */
  static Optional<Growth> of(TileEngine engine) {
    Rhythm rhythm = new Rhythm();
    for (int generation = 1; generation <= 5 * LONGEST_PERIOD; generation++) {
      Interrupts.check();
      engine.step(1);
      rhythm.add(engine.population());
      for (int period = 1; generation % BETWEEN_LOOKS == 0 && period <= LONGEST_PERIOD; period++) {
        if (rhythm.repeats(period, period, Math.max(period, BETWEEN_LOOKS))) {
          return rhythm.growth(period) > 0
              ? Optional.of(new Growth(apgcode(rhythm, period), period))
              : Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Catagolue's code has the sum of the steps in population, and a digest of their squares and
   * cubes.
   */
  @SuppressWarnings("deprecation") // MD5 is part of the name, and guards nothing.
  private static String apgcode(Rhythm rhythm, int period) {
    // What is put out may itself oscillate, and a step is then a period of that.
    int stride =
        IntStream.rangeClosed(1, period)
            .filter(each -> rhythm.repeats(period, each, period))
            .findFirst()
            .orElseThrow();
    long sum = 0;
    long squares = 0;
    long cubes = 0;
    for (int ago = 0; ago < period; ago++) {
      long step = (long) rhythm.ago(ago) - rhythm.ago(ago + stride);
      sum += step;
      squares += step * step;
      cubes += step * step * step;
    }
    return "yl"
        + period
        + "_"
        + stride
        + "_"
        + sum
        + "_"
        + Hashing.md5().hashString(squares + "#" + cubes, UTF_8);
  }
}
