package io.gridcade.dojo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoundClockTest {
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private final RoundClock clock = RoundClock.of(Map.of(), MINUTE, 2, 0, 0);

  @Test
  void aRoundComesAnIntervalAfterTheLastEnded() {
    assertThat(clock.untilRound(20_000)).hasValue(40_000);
    assertThat(clock.begin().untilRound(70_000)).isEmpty();
    assertThat(clock.begin().count(90_000).untilRound(90_000)).hasValue(60_000);
    assertThat(clock.count(0).count(0).untilRound(0)).isEmpty();
  }

  @Test
  void aPauseKeepsWhatWasLeft() {
    assertThat(clock.pause(20_000).untilRound(500_000)).isEmpty();
    assertThat(clock.pause(20_000).pause(50_000).resume(500_000).untilRound(500_000))
        .hasValue(40_000);
    assertThat(clock.resume(20_000)).isEqualTo(clock);
  }

  @Test
  void aRoundThatIsAskedForLeavesAPauseAsItIs() {
    RoundClock asked = clock.pause(0).ask();
    assertThat(asked.untilRound(0)).hasValue(0);
    assertThat(asked.begin().count(9).untilRound(9)).isEmpty();
    assertThat(asked.begin().count(9).resume(100).untilRound(100)).hasValue(60_000);
    assertThatThrownBy(() -> asked.begin().ask()).hasMessageContaining("being played");
  }

  @Test
  void theLastRoundClosesTheDoorUntilAnotherIsAdded() {
    RoundClock last = clock.count(0).begin();
    assertThat(last.hasRoundToCome()).isFalse();
    assertThat(last.addRound(0).hasRoundToCome()).isTrue();
    assertThat(last.count(0).addRound(900_000).untilRound(900_000)).hasValue(60_000);
    assertThat(clock.begin().end(0).isOver()).isTrue();
    assertThat(clock.end(0).addRound(0).rounds()).isOne();
  }

  @Test
  void aRestartKeepsTheOrganisersOrdersUnlessTheRoundsAreGivenAnew() {
    RoundClock changed = clock.addRound(0).pause(5).ask();
    assertThat(RoundClock.of(changed.begin().facts(), MINUTE, 2, 0, 10)).isEqualTo(changed);
    assertThat(RoundClock.of(changed.facts(), MINUTE, 7, 0, 10).rounds()).isEqualTo(7);
  }
}
