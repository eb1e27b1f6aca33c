package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.ArrayList;
import java.util.List;

/** The arcade's front door. */
final class MainMenu extends Menu {
  MainMenu(Session session) {
    super(session, "");
  }

  @Override
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (GameProvider<?> game : session.arcade().catalog().games()) {
      boolean waiting = session.player().putAside().containsKey(game.id());
      rows.add(
          new Row(
              game.title(),
              waiting ? "In progress" : game.summary(),
              (waiting ? "{choose} go on" : "{choose} play") + "  {right} options",
              () -> play(game),
              step -> {
                if (step > 0) {
                  session.push(new GameMenu(session, game));
                }
              }));
    }
    return rows;
  }

  private void play(GameProvider<?> game) {
    Opening<?> waiting = session.player().putAside().remove(game.id());
    session.push(
        waiting == null
            ? PlayScreen.open(session, GameRequest.of(game))
            : new PlayScreen<>(session, waiting));
  }

  @Override
  Matrix heading(Size room) {
    Matrix logo = Logo.draw();
    return session.hasUnicode() && room.holds(logo.size())
        ? logo
        : caption(room, "G R I D C A D E", Role.ACCENT);
  }

  @Override
  String exits() {
    return "{quit} quit  {help} help";
  }

  // A second Esc on the way out of a game should not close the program.
  @Override
  void back() {}
}
