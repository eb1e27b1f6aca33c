package io.gridcade.automata.kernels;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link LifeKernel} on as many rows at once as the processor's vectors hold. It has a source
 * folder of its own because compiling against an incubator module always gives a warning.
 */
final class VectorLifeKernel implements Kernel {
  private static final VectorSpecies<Long> LANES = LongVector.SPECIES_PREFERRED;

  @Override
  public void step(long[] from, long[] to, int rows) {
    for (int i = 0; i < rows; i += LANES.length()) {
      LongVector above = LongVector.fromArray(LANES, from, i);
      LongVector self = LongVector.fromArray(LANES, from, i + 1);
      LongVector below = LongVector.fromArray(LANES, from, i + 2);
      LongVector pairOnes = above.lanewise(XOR, below);
      LongVector pairTwos = above.and(below);
      LongVector ones = pairOnes.lanewise(XOR, self);
      LongVector twos = pairTwos.or(pairOnes.and(self));
      LongVector westOnes = ones.lanewise(LSHL, 1);
      LongVector eastOnes = ones.lanewise(LSHR, 1);
      LongVector sideOnes = westOnes.lanewise(XOR, eastOnes);
      LongVector carry = westOnes.and(eastOnes).or(sideOnes.and(pairOnes));
      LongVector westTwos = twos.lanewise(LSHL, 1);
      LongVector eastTwos = twos.lanewise(LSHR, 1);
      LongVector odd =
          westTwos.lanewise(XOR, eastTwos).lanewise(XOR, pairTwos.lanewise(XOR, carry));
      LongVector oneSided = westTwos.or(eastTwos).lanewise(XOR, pairTwos.or(carry));
      odd.and(oneSided).and(sideOnes.lanewise(XOR, pairOnes).or(self)).intoArray(to, i);
    }
  }
}
