package io.gridcade.battlesnake.search;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/**
 * Learns the {@link Network} by self-play, starting from games played by {@link Territory}. Its
 * arguments are the file to write, the number of generations, and the games in each.
 */
public final class DuelTrainer {
  private static final int HIDDEN = Network.HIDDEN;
  private static final int MOST_EXAMPLES = 6_000_000;
  private static final int LESSONS_AN_EXAMPLE = 5;

  /** No sum of rows can then overflow its 16 bits. */
  private static final float LARGEST = 3.9f;

  private final SplittableRandom random = new SplittableRandom(1);
  private final float[] rows = new float[Network.ROWS * HIDDEN];
  private final float[] outputs = new float[HIDDEN];
  private final float[] sums = new float[HIDDEN];
  private final List<SelfPlay.Example> examples = new ArrayList<>();

  private DuelTrainer() {
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (float) random.nextDouble(-0.02, 0.02);
    }
    for (int i = 0; i < HIDDEN; i++) {
      outputs[i] = i % 2 == 0 ? 0.4f : -0.4f;
    }
  }

  public static void main(String[] arguments) throws IOException {
    DuelTrainer trainer = new DuelTrainer();
    int generations = Integer.parseInt(arguments[1]);
    int games = Integer.parseInt(arguments[2]);
    for (int generation = 0; generation < generations; generation++) {
      System.out.println(trainer.generation(generation, games, (double) generation / generations));
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
        out.write(trainer.weights().array());
      }
    }
  }

  private String generation(int number, int games, double progress) {
    Function<Simulation, IntSupplier> judge =
        number == 0 ? Territory::new : new Network(weights().asShortBuffer())::evaluation;
    int depth = progress < 0.2 ? 2 : progress < 0.6 ? 3 : 4;
    List<SelfPlay.Example> fresh =
        IntStream.range(0, games)
            .parallel()
            .mapToObj(game -> SelfPlay.play(judge, depth, (long) number * games + game))
            .flatMap(List::stream)
            .toList();
    double error =
        fresh.stream().mapToDouble(example -> Math.pow(error(example), 2)).average().orElseThrow();
    examples.addAll(fresh);
    examples
        .subList(
            0,
            Math.max(0, examples.size() - Math.min(MOST_EXAMPLES, (2 + number / 2) * fresh.size())))
        .clear();
    long lessons = (long) LESSONS_AN_EXAMPLE * fresh.size();
    for (long lesson = 0; lesson < lessons; lesson++) {
      learn(
          examples.get(random.nextInt(examples.size())),
          (float) (0.01 * (1.1 - progress) * (1.05 - (double) lesson / lessons)));
    }
    return String.format(
        Locale.ROOT,
        "generation %d: %d turns a game, error %.4f",
        number,
        fresh.size() / games / 2,
        Math.sqrt(error));
  }

  private float error(SelfPlay.Example example) {
    Arrays.fill(sums, 0);
    for (short row : example.rows()) {
      for (int i = 0; i < HIDDEN; i++) {
        sums[i] += rows[row * HIDDEN + i];
      }
    }
    float value = 0;
    for (int i = 0; i < HIDDEN; i++) {
      value += Math.max(0, sums[i]) * outputs[i];
    }
    return example.worth() - (float) SelfPlay.chance(value);
  }

  private void learn(SelfPlay.Example example, float rate) {
    float step = rate * error(example);
    for (int i = 0; i < HIDDEN; i++) {
      float active = Math.max(0, sums[i]);
      sums[i] = active > 0 ? step * outputs[i] : 0;
      outputs[i] += 0.1f * step * active;
    }
    for (short row : example.rows()) {
      for (int i = 0; i < HIDDEN; i++) {
        rows[row * HIDDEN + i] += sums[i];
      }
    }
  }

  private ByteBuffer weights() {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * (rows.length + outputs.length));
    for (float weight : Floats.concat(rows, outputs)) {
      bytes.putShort(
          (short) Math.round(Network.UNIT * Math.max(-LARGEST, Math.min(LARGEST, weight))));
    }
    return bytes.flip();
  }
}
