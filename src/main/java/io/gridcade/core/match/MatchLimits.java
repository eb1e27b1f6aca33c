package io.gridcade.core.match;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.LargeStates;
import io.gridcade.api.Trait;
import java.time.Duration;

/**
 * What one match may ask of the machine.
 *
 * @param shortestTick a toy is slowed to this, and a game that wants less is refused
 * @param longestWork how long a slow move or tick may take
 * @param longestThought how long a bot or a judge may think
 * @param mostMoves how many moves a match may log
 * @param mostStateBytes how large a slow game's state may grow
 */
public record MatchLimits(
    Duration shortestTick,
    Duration longestWork,
    Duration longestThought,
    int mostMoves,
    long mostStateBytes) {
  /** What a player has on their own machine. */
  public static final MatchLimits UNLIMITED =
      new MatchLimits(
          Duration.ZERO,
          Duration.ofDays(10_000),
          Duration.ofDays(1),
          Integer.MAX_VALUE,
          Long.MAX_VALUE);

  /**
   * Returns a slow game's next moment.
   *
   * @throws BadInputException if its state is too large
   */
  @SuppressWarnings("unchecked") // A provider has one type of state.
  <S> Timeline<S> checked(GameProvider<S> game, Timeline<S> next) {
    if (mostStateBytes < Long.MAX_VALUE
        && game instanceof LargeStates<?> large
        && ((LargeStates<S>) large).outweighs(next.state(), mostStateBytes)) {
      throw new BadInputException(
          "Stopped: a game may grow to " + (mostStateBytes >> 20) + " MB on this server");
    }
    return next;
  }

  /**
   * Returns the period at which a game is run.
   *
   * @throws BadInputException if it wants a shorter one than it may have, and cannot be slowed
   */
  @CanIgnoreReturnValue
  public Duration tick(GameProvider<?> game, Duration wanted) {
    if (wanted.compareTo(shortestTick) >= 0) {
      return wanted;
    }
    if (!game.traits().contains(Trait.SANDBOX)) {
      throw new BadInputException(
          "a tick is at least " + shortestTick.toMillis() + " ms on this server");
    }
    return shortestTick;
  }
}
