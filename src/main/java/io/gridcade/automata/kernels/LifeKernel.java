package io.gridcade.automata.kernels;

/** B3/S23 with adders that count the neighbours of 64 cells at once. */
public final class LifeKernel implements Kernel {
  @Override
  public void step(long[] from, long[] to, int rows) {
    for (int i = 0; i < rows; i++) {
      long self = from[i + 1];
      // Above and below, as a two-bit number; then the whole column.
      long pairOnes = from[i] ^ from[i + 2];
      long pairTwos = from[i] & from[i + 2];
      long ones = pairOnes ^ self;
      long twos = pairTwos | (pairOnes & self);
      long sideOnes = (ones << 1) ^ (ones >>> 1);
      long carry = ((ones << 1) & (ones >>> 1)) | (sideOnes & pairOnes);
      long westTwos = twos << 1;
      long eastTwos = twos >>> 1;
      long twoOrThree =
          (westTwos ^ eastTwos ^ pairTwos ^ carry) & ((westTwos | eastTwos) ^ (pairTwos | carry));
      to[i] = twoOrThree & ((sideOnes ^ pairOnes) | self);
    }
  }
}
