package io.gridcade.ui;

import io.gridcade.api.Setup;

/** Turns a request into a screen. */
final class Launcher {
  private Launcher() {}

  static Screen open(Session session, GameRequest request) {
    Setup setup =
        request.setup(
            session.player().settings(),
            session.player().files(),
            Chrome.inside(session.size()),
            session.arcade().seeds().getAsLong());
    return new PlayScreen<>(session, Sitting.begin(request.game(), setup, session.arcade().loop()));
  }
}
