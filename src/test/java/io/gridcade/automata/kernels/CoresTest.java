package io.gridcade.automata.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CoresTest {
  @Property(tries = 200, seed = "1")
  void everyItemIsDoneOnce(
      @ForAll @IntRange(max = 2000) int items,
      @ForAll @IntRange(min = 1, max = 40) int aShare,
      @ForAll @IntRange(min = 1, max = 16) int threads,
      @ForAll boolean backwards) {
    AtomicIntegerArray done = new AtomicIntegerArray(items);

    Cores.share(
        items,
        aShare,
        threads,
        backwards,
        (thread, from, to) -> IntStream.range(from, to).forEach(done::incrementAndGet));

    assertThat(IntStream.range(0, items).filter(item -> done.get(item) == 1)).hasSize(items);
  }
}
