package io.gridcade.games.twenty48;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.zip.GZIPOutputStream;

/**
 * Teaches the {@link Network} by self-play with no search: temporal coherence learning on the
 * boards after each slide, backwards from the end of each game. The seed is fixed.
 */
final class Trainer {
  private static final float LAMBDA = 0.5f;
  private static final int LONGEST_GAME = 100_000;
  private static final long MOVES_A_REPORT = 100_000_000;

  /** A game is taken up again from its middle, since the late boards are otherwise seldom seen. */
  private static final int RETRIES = 4;

  /** One game in so many goes on from a shuffled board, as a hint is asked for on untidy ones. */
  private static final int GAMES_A_SHUFFLE = 4;

  private final float[] weights = new float[Network.WEIGHTS];

  /** For each weight: the sum of its errors, and the sum of their sizes. */
  private final float[] errors = new float[2 * Network.WEIGHTS];

  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] features = new int[Network.FEATURES];
  private final long[] path = new long[LONGEST_GAME];
  private long moves;

  private Trainer() {}

  /** Takes the millions of moves to play, and the file to write. */
  public static void main(String[] arguments) throws IOException {
    Trainer trainer = new Trainer();
    while (trainer.moves < 1_000_000 * Long.parseLong(arguments[0])) {
      long until = trainer.moves + MOVES_A_REPORT;
      long games = 0;
      long length = 0;
      for (; trainer.moves < until; games++) {
        length += trainer.practise();
      }
      System.out.printf("%,d moves: a game lasts %,d%n", trainer.moves, length / games);
      trainer.write(Path.of(arguments[1]));
    }
  }

  /** Learns from a new game and its retries, and returns the game's length. */
  private int practise() {
    int whole = playAndLearn(withNewTile(0));
    long untidy = shuffled(path[random.nextInt(whole)]);
    for (int retry = 0, length = whole; retry < RETRIES; retry++) {
      length = playAndLearn(path[length / 2]);
    }
    if (random.nextInt(GAMES_A_SHUFFLE) == 0) {
      playAndLearn(untidy);
    }
    return whole;
  }

  private int playAndLearn(long start) {
    int length = 0;
    for (long slid = start; slid != 0 && length < LONGEST_GAME; ) {
      path[length++] = slid;
      slid = bestSlide(withNewTile(slid));
    }
    float target = 0;
    for (int move = length - 1; move >= 0; move--) {
      float worth = learn(path[move], target);
      target = 1 + LAMBDA * target + (1 - LAMBDA) * worth;
    }
    moves += length;
    return length;
  }

  /** Returns the best board after a slide, or its transpose; or 0 if there is no move. */
  private long bestSlide(long board) {
    long best = 0;
    float most = Float.NEGATIVE_INFINITY;
    for (int way = 0; way < 4; way++) {
      long from = way < 2 ? board : Bitboard.transpose(board);
      long slid = way % 2 == 0 ? Bitboard.left(from) : Bitboard.right(from);
      float worth = slid == from ? Float.NEGATIVE_INFINITY : worth(slid);
      if (worth > most) {
        most = worth;
        best = slid;
      }
    }
    return best;
  }

  private float worth(long board) {
    Network.findFeatures(board, features);
    float worth = 0;
    for (int feature : features) {
      worth += weights[feature];
    }
    return worth;
  }

  /** Moves a board's worth towards a target, and returns the new worth. */
  private float learn(long board, float target) {
    float worth = worth(board);
    float error = (target - worth) / Network.FEATURES;
    for (int feature : features) {
      float sum = errors[2 * feature] + error;
      float sizes = errors[2 * feature + 1] + Math.abs(error) + Float.MIN_NORMAL;
      // A weight whose errors cancel out has settled, and moves less.
      float step = error * Math.abs(sum) / sizes;
      weights[feature] += step;
      errors[2 * feature] = sum;
      errors[2 * feature + 1] = sizes;
      worth += step;
    }
    return worth;
  }

  private long withNewTile(long board) {
    long free = Bitboard.freeCells(board);
    for (int skip = random.nextInt(Long.bitCount(free)); skip > 0; skip--) {
      free &= free - 1;
    }
    return board | (Long.lowestOneBit(free) << (random.nextInt(10) == 0 ? 1 : 0));
  }

  private long shuffled(long board) {
    long shuffled = board;
    for (int swaps = 1 + random.nextInt(Bitboard.CELLS); swaps > 0; swaps--) {
      int one = random.nextInt(Bitboard.CELLS);
      int other = random.nextInt(Bitboard.CELLS);
      long difference = Bitboard.rank(shuffled, one) ^ Bitboard.rank(shuffled, other);
      shuffled ^= (difference << (4 * one)) ^ (difference << (4 * other));
    }
    return shuffled;
  }

  private void write(Path file) throws IOException {
    byte[] bytes = new byte[2 * Network.WEIGHTS];
    for (int i = 0; i < Network.WEIGHTS; i++) {
      int weight = Math.round(weights[i]);
      bytes[i] = (byte) (weight >> 8);
      bytes[Network.WEIGHTS + i] = (byte) weight;
    }
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(bytes);
    }
  }
}
