package io.gridcade.automata.kernels;

import io.gridcade.automata.rules.Rule;

/**
 * Any outer-totalistic rule: adders count the neighbours, and the count's bits pick the outcome.
 */
final class TotalisticKernel implements Kernel {
  /** For each count, all ones if a dead cell is born. */
  private final long[] born = new long[9];

  /** For each count, all ones if a living cell fares otherwise than a dead one. */
  private final long[] differs = new long[9];

  TotalisticKernel(Rule rule) {
    for (int count = 0; count <= 8; count++) {
      int ring = (1 << count) - 1;
      born[count] = rule.livesOn(ring) ? -1 : 0;
      differs[count] = rule.livesOn(ring) == rule.livesOn(Rule.ALIVE + ring) ? 0 : -1;
    }
  }

  @Override
  public void step(long[] from, long[] to, int rows) {
    for (int i = 0; i < rows; i++) {
      long self = from[i + 1];
      long pairOnes = from[i] ^ from[i + 2];
      long pairTwos = from[i] & from[i + 2];
      long ones = pairOnes ^ self;
      long twos = pairTwos | (pairOnes & self);
      long sideOnes = (ones << 1) ^ (ones >>> 1);
      long carry = ((ones << 1) & (ones >>> 1)) | (sideOnes & pairOnes);
      long sideTwos = (twos << 1) ^ (twos >>> 1);
      long sideFours = (twos << 1) & (twos >>> 1);
      long bit0 = sideOnes ^ pairOnes;
      long bit1 = sideTwos ^ pairTwos ^ carry;
      long bit2 = sideFours ^ (pairTwos & carry) ^ (sideTwos & (pairTwos ^ carry));
      long low = pick(bit1, outcome(0, bit0, self), outcome(2, bit0, self));
      long high = pick(bit1, outcome(4, bit0, self), outcome(6, bit0, self));
      to[i] =
          pick(sideFours & pairTwos & carry, pick(bit2, low, high), born[8] ^ (differs[8] & self));
    }
  }

  private long outcome(int evenCount, long odd, long self) {
    return pick(
        odd,
        born[evenCount] ^ (differs[evenCount] & self),
        born[evenCount + 1] ^ (differs[evenCount + 1] & self));
  }

  private static long pick(long choice, long ifClear, long ifSet) {
    return ifClear ^ (choice & (ifClear ^ ifSet));
  }
}
