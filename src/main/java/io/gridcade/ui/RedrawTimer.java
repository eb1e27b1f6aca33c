package io.gridcade.ui;

import io.gridcade.core.loop.Task;
import java.time.Duration;

/** Redraws a screen a few times a second, for what changes with no event of its own. */
public final class RedrawTimer implements Task {
  private static final Duration BEAT = Duration.ofMillis(250);

  private final Session session;
  private final Duration beat;
  private Task timer = Task.NONE;

  public RedrawTimer(Session session) {
    this(session, BEAT);
  }

  public RedrawTimer(Session session, Duration beat) {
    this.beat = beat;
    this.session = session;
    beat();
  }

  private void beat() {
    session.redraw();
    timer = session.arcade().loop().after(beat, this::beat);
  }

  @Override
  public void cancel() {
    timer.cancel();
  }
}
