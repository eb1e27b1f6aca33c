package io.gridcade.automata.tiles;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link BandCopier} on as many rows at once as the processor's vectors hold, which is at most a
 * band. It has a source folder of its own because compiling against an incubator module always
 * gives a warning.
 */
public final class VectorBandCopier extends BandCopier {
  private static final VectorSpecies<Long> LANES = LongVector.SPECIES_PREFERRED;

  /** Is called by reflection. */
  public VectorBandCopier() {}

  @Override
  void gather(long[] patch, int at, long[] west, long[] middle, long[] east, int from, int rows) {
    for (int i = 0; i < rows; i += LANES.length()) {
      LongVector.fromArray(LANES, west, from + i)
          .lanewise(LSHR, Tile.WIDTH)
          .or(LongVector.fromArray(LANES, middle, from + i))
          .or(LongVector.fromArray(LANES, east, from + i).lanewise(LSHL, Tile.WIDTH))
          .intoArray(patch, at + i);
    }
  }

  @Override
  long accept(long[] patch, int at, long[] tile, int old, int to, int rows) {
    long changed = 0;
    for (int i = 0; i < rows; i += LANES.length()) {
      LongVector inside = LongVector.fromArray(LANES, patch, at + i).and(Tile.INSIDE);
      long changes =
          inside.lanewise(XOR, LongVector.fromArray(LANES, tile, old + i)).reduceLanes(OR);
      inside.intoArray(tile, to + i);
      changed |= sides(changes) << (i / Tile.RIM);
    }
    return changed;
  }
}
