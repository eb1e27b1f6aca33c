package io.gridcade.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void isSplitMix64() {
    Rng first = new Rng(0).next();
    assertThat(first.bits()).isEqualTo(0xE220A8397B1DCDAFL);
    assertThat(first.next().bits()).isEqualTo(0x6E789E6AA1B965F4L);
    assertThat(first.below(1000)).isEqualTo(883);
  }
}
