package io.gridcade.automata.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HashLifeTest {
  private static final int MEGABYTE = 1 << 20;

  private static CellStates soup(int side) {
    Random random = new Random(2);
    CellsBuilder cells = new CellsBuilder();
    for (int word = 0; word < side * side / 64; word++) {
      cells.addRow(word % (side / 64) * 64L, word / (side / 64), random.nextLong());
    }
    return CellStates.of(cells.build());
  }

  private static CellStates after(Engine engine, int generations) {
    BigInteger left = BigInteger.valueOf(generations);
    while (left.signum() > 0) {
      left = left.subtract(engine.advance(left));
    }
    return engine.states();
  }

  private static HashTree soupTree(Rule rule, int megabytes, int threads) {
    HashStore store = new HashStore((long) megabytes * MEGABYTE, rule, 0);
    return new HashTree(soup(512), rule, store, threads, () -> {});
  }

  private static CellStates byTiles(Rule rule, int generations) {
    return after(new TileEngine(soup(512), rule, 0, 100 * MEGABYTE), generations);
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23, 1, 500",
    "B3/S23, 3, 500",
    "B3/S23, 16, 500",
    "B3/S23, 7, 8",
    "23/3/3, 5, 500"
  })
  void anyNumberOfThreadsGivesTheSameCells(String name, int threads, int megabytes) {
    Rule rule = Rule.parse(name);

    CellStates states =
        after(new HashLife(soup(512), rule, 0, (long) megabytes * MEGABYTE, threads), 1024);

    assertThat(states).isEqualTo(byTiles(rule, 1024));
  }

  @Test
  void whatAnAbandonedLeapHadClaimedIsComputedByTheNext() {
    HashLife engine = new HashLife(soup(512), Rule.LIFE, 0, 500 * MEGABYTE, 4);
    AtomicInteger checks = new AtomicInteger();

    BigInteger done =
        engine.advanceUnless(() -> checks.incrementAndGet() > 5, BigInteger.valueOf(1024));

    assertThat(done).isZero();
    assertThat(after(engine, 1024)).isEqualTo(byTiles(Rule.LIFE, 1024));
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23, 6, 1, 500",
    "B3/S23, 7, 5, 500",
    "B3/S23, 10, 2, 500",
    "B3/S23, 8, 3, 6",
    "B2/S, 6, 2, 500",
    "B017/S1, 6, 2, 500",
    "23/3/3, 7, 2, 500"
  })
  void aStaggeredGridGivesTheSameCells(String name, int level, int threads, int megabytes) {
    Rule rule = Rule.parse(name);
    HashTree tree = soupTree(rule, megabytes, threads);
    LeapCosts.Allowance any = new LeapCosts.Allowance(level, Long.MAX_VALUE, Double.MAX_VALUE);

    assertThat(tree.leapsAsGrid(any, level)).isTrue();
    assertThat(tree.states()).isEqualTo(byTiles(rule, 1 << level));
    assertThat(tree.leapsAsGrid(any, level + 1)).isTrue();
    tree.leap(3);
    assertThat(tree.states()).isEqualTo(byTiles(rule, (3 << level) + 8));
  }

  @ParameterizedTest
  @CsvSource({"10, 1e9", "1000000, 5000"})
  void aGridThatPassesItsAllowanceLeavesTheCellsAsTheyWere(long sites, double lookups) {
    HashTree tree = soupTree(Rule.LIFE, 500, 2);

    assertThat(tree.leapsAsGrid(new LeapCosts.Allowance(6, sites, lookups), 10)).isFalse();

    tree.leap(4);
    assertThat(tree.states()).isEqualTo(byTiles(Rule.LIFE, 16));
  }

  @Test
  void aGridThatHasNoRoomLeavesTheLeapToTheTree() {
    HashTree tree =
        new HashTree(soup(1280), Rule.LIFE, new HashStore(MEGABYTE, Rule.LIFE, 0), 1, () -> {});

    assertThat(tree.leapsAsGrid(new LeapCosts.Allowance(6, Long.MAX_VALUE, 1e9), 6)).isFalse();

    tree.leap(0);
    assertThat(tree.states())
        .isEqualTo(after(new TileEngine(soup(1280), Rule.LIFE, 0, 100 * MEGABYTE), 1));
  }

  @Test
  void noLengthOfLeapIsComeBackTo() {
    HashLife engine = new HashLife(CellStates.NONE, Rule.LIFE, 0, MEGABYTE);
    List<BigInteger> leaps = new ArrayList<>();

    for (BigInteger left = BigInteger.valueOf(1_000_000); left.signum() > 0; ) {
      leaps.add(engine.advance(left));
      left = left.subtract(leaps.get(leaps.size() - 1));
    }

    assertThat(leaps).isSorted().hasSizeLessThan(16);
  }
}
