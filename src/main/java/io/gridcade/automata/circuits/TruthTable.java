package io.gridcade.automata.circuits;

import java.util.function.IntPredicate;

/** A set of situations, as bits. */
final class TruthTable {
  private final long[] words;

  private TruthTable(long[] words) {
    this.words = words;
  }

  static TruthTable of(int situations, IntPredicate holds) {
    long[] words = new long[situations / Long.SIZE];
    for (int situation = 0; situation < situations; situation++) {
      words[situation / Long.SIZE] |= holds.test(situation) ? 1L << situation : 0;
    }
    return new TruthTable(words);
  }

  TruthTable and(TruthTable other) {
    long[] result = words.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] &= other.words[i];
    }
    return new TruthTable(result);
  }

  TruthTable xor(TruthTable other) {
    long[] result = words.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] ^= other.words[i];
    }
    return new TruthTable(result);
  }

  TruthTable not() {
    long[] result = words.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] = ~result[i];
    }
    return new TruthTable(result);
  }

  /** Counts the situations that are in another set too. */
  int overlap(TruthTable other) {
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      count += Long.bitCount(words[i] & other.words[i]);
    }
    return count;
  }
}
