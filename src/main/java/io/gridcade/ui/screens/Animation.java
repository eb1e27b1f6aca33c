package io.gridcade.ui.screens;

import io.gridcade.core.loop.Task;
import io.gridcade.ui.Session;
import java.time.Duration;

/** Times the animation of a game's last step. A new step cuts it off, so nothing ever queues. */
final class Animation implements Task {
  private static final Duration FRAME = Duration.ofMillis(16);

  private final Session session;
  private Task timer = Task.NONE;
  private long tick;
  private long start;
  private long length;

  Animation(Session session) {
    this.session = session;
  }

  /** Notes the game's tick. Only a single step forward is animated. */
  void note(long newTick, Duration time) {
    if (newTick != tick) {
      boolean animated =
          newTick == tick + 1 && session.player().settings().get("animations").equals("on");
      tick = newTick;
      start = session.arcade().loop().now();
      length = animated ? time.toNanos() : 0;
      frame();
    }
  }

  double progress() {
    return length == 0
        ? 1
        : Math.min(1, (double) (session.arcade().loop().now() - start + FRAME.toNanos()) / length);
  }

  private void frame() {
    timer.cancel();
    session.redraw();
    if (progress() < 1) {
      timer = session.arcade().loop().after(FRAME, this::frame);
    }
  }

  @Override
  public void cancel() {
    timer.cancel();
  }
}
