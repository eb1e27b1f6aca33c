package io.gridcade.ui.screens;

import java.time.Duration;

/**
 * Tells the keys that are left over from play from those meant for the screen that ends it. A
 * terminal reports no releases, so a key counts as held while it keeps repeating.
 */
final class HeldKeys {
  private static final long REACTION_TIME = Duration.ofMillis(400).toNanos();

  /** Longer than the usual wait before a key starts to repeat. */
  private static final long FIRST_REPEAT = Duration.ofMillis(700).toNanos();

  private static final long LATER_REPEAT = Duration.ofMillis(200).toNanos();

  private String lastKey = "";
  private long lastKeyAt;
  private boolean over;
  private long overAt;
  private long heldUntil;

  void note(boolean isOver, long now) {
    if (isOver && !over) {
      overAt = now;
      heldUntil = lastKeyAt + FIRST_REPEAT;
    }
    over = isOver;
  }

  /** Notes a key, and returns whether the end of the game should ignore it. */
  boolean isLeftOver(String key, long now) {
    boolean repeats = key.equals(lastKey) && now - heldUntil < 0;
    boolean leftOver = over && (repeats || now - overAt < REACTION_TIME);
    lastKey = key;
    lastKeyAt = now;
    heldUntil = leftOver ? now + LATER_REPEAT : now;
    return leftOver;
  }
}
