package io.gridcade.core.match;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Trait;
import java.time.Duration;

/**
 * What one match may ask of the machine.
 *
 * @param shortestTick a toy is slowed to this, and a game that wants less is refused
 * @param longestWork how long a slow move or tick may take
 * @param longestThought how long a bot or a judge may think
 * @param mostMoves how many moves a match may log
 */
public record MatchLimits(
    Duration shortestTick, Duration longestWork, Duration longestThought, int mostMoves) {
  /** What a player has on their own machine. */
  public static final MatchLimits UNLIMITED =
      new MatchLimits(
          Duration.ZERO, Duration.ofDays(10_000), Duration.ofDays(1), Integer.MAX_VALUE);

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
