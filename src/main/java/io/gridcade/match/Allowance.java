package io.gridcade.match;

import java.time.Duration;

/**
 * What one match may ask of the machine.
 *
 * @param shortestTick a toy is slowed to this, and a game that wants less is refused
 * @param longestWork how long a slow move or tick may take
 * @param longestThought how long a bot or a judge may think
 * @param mostMoves how many moves a match may log
 */
public record Allowance(
    Duration shortestTick, Duration longestWork, Duration longestThought, int mostMoves) {
  /** What a player has on their own machine. */
  public static final Allowance UNLIMITED =
      new Allowance(Duration.ZERO, Duration.ofDays(10_000), Duration.ofDays(1), Integer.MAX_VALUE);
}
