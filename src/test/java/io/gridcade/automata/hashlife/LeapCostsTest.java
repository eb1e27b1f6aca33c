package io.gridcade.automata.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class LeapCostsTest {
  private static final long[] MADE = {0, 0, 0, 0, 0, 0, 0, 0, 1000, 9000, 60_000, 30_000, 15_000};

  private static LeapCosts afterTwoLeaps(long[] tree, double growth) {
    LeapCosts costs = new LeapCosts(5, tree);
    costs.note(20, MADE);
    costs.note(21, Arrays.stream(MADE).map(count -> (long) (growth * count)).toArray());
    return costs;
  }

  @Test
  void aSteadyMachineGetsAGridJustBelowItsPeak() {
    LeapCosts costs = afterTwoLeaps(new long[0], 2);

    assertThat(costs.allowanceFor(22)).map(LeapCosts.Allowance::level).contains(9);
    assertThat(costs.allowanceFor(23).orElseThrow().lookups())
        .isEqualTo(2 * costs.allowanceFor(22).orElseThrow().lookups());
  }

  @Test
  void aTreeThatIsLearningIsKept() {
    assertThat(afterTwoLeaps(new long[0], 1.2).allowanceFor(22)).isEmpty();
  }

  @Test
  void aTreeThatWouldTakeLongToRebuildIsKept() {
    assertThat(afterTwoLeaps(MADE, 2).allowanceFor(22)).isEmpty();
  }
}
