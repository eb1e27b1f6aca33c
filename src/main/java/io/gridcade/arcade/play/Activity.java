package io.gridcade.arcade.play;

import java.time.Duration;
import java.util.Optional;

/**
 * A game's slow work at one moment.
 *
 * @param isAskedFor whether the player is waiting for it, as they are not for a tick
 * @param time for how long it has been under way, if there is any
 */
public record Activity(boolean isAskedFor, Optional<Duration> time) {
  /** Work that has taken this long is shown, and can be stopped. */
  public static final Duration NOTICEABLE = Duration.ofMillis(300);

  /** Returns the time in seconds, once it is {@link #NOTICEABLE}. */
  public Optional<Long> seconds() {
    return time.filter(taken -> taken.compareTo(NOTICEABLE) >= 0).map(Duration::toSeconds);
  }
}
