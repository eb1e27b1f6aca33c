package io.gridcade.arcade.play;

import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Task;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Spaces out the autosaves of all games, each of which costs as much as fifty frames. A game that
 * is left is saved at once, and does not come here. It belongs to the loop's thread.
 */
public final class SaveQueue {
  private static final Duration GAP = Duration.ofMillis(25);

  private final Set<Runnable> waiting = new LinkedHashSet<>();
  private final EventLoop loop;
  private boolean isResting;

  SaveQueue(EventLoop loop) {
    this.loop = loop;
  }

  /** Runs a save after a delay, and after those that were due before it. */
  Task add(Duration delay, Runnable save) {
    Task timer =
        loop.after(
            delay,
            () -> {
              waiting.add(save);
              if (!isResting) {
                runNext();
              }
            });
    return () -> {
      timer.cancel();
      waiting.remove(save);
    };
  }

  private void runNext() {
    isResting = !waiting.isEmpty();
    if (isResting) {
      Runnable save = waiting.iterator().next();
      waiting.remove(save);
      loop.after(GAP, this::runNext);
      save.run();
    }
  }
}
