package io.gridcade.automata.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Longs;
import io.gridcade.automata.kernels.Patch;
import io.gridcade.automata.kernels.VectorSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BandCopierTest {
  @Test
  void vectorsGiveTheSameResultsAsPlainCode() {
    BandCopier vectors =
        VectorSupport.instance(
                BandCopier.class.getPackageName() + ".VectorBandCopier", BandCopier.class)
            .orElseThrow();
    long[][] tiles =
        Stream.of(1, 2, 3)
            .map(seed -> new Random(seed).longs(Tile.PLANE).map(row -> row & Tile.INSIDE).toArray())
            .toArray(long[][]::new);
    List<Object> results = new ArrayList<>();
    for (BandCopier bands : List.of(new BandCopier(), vectors)) {
      long[] patch = new long[Patch.SIDE];
      long[] tile = tiles[1].clone();
      bands.gather(patch, 3, tiles[0], tiles[1], tiles[2], 8, 32);
      patch[3] ^= 1L << 9;
      patch[30] ^= 1L << 50;
      assertThat(bands.accept(patch, 3, tile, 8, Tile.HEIGHT + 8, 32))
          .isEqualTo(1L | 9L << Tile.SIDE_BITS | 8L << 2 * Tile.SIDE_BITS);
      results.add(List.of(Longs.asList(patch), Longs.asList(tile)));
    }
    assertThat(results.get(1)).isEqualTo(results.get(0));
  }
}
