package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.ArrayList;
import java.util.List;

/** The ways into a room. */
final class TogetherMenu extends Menu {
  private final Hall hall;

  TogetherMenu(Session session, Hall hall) {
    super(session, "Play together");
    this.hall = hall;
  }

  @Override
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (GameProvider<?> game : session.arcade().catalog().games()) {
      game.contest()
          .ifPresent(
              contest -> {
                rows.add(
                    Row.action(
                        contest.title(),
                        "join an open room",
                        "join",
                        () -> enter(hall.room(session.arcade(), game, false))));
                rows.add(
                    Row.action(
                        "",
                        "make a private room",
                        "make",
                        () -> enter(hall.room(session.arcade(), game, true))));
              });
    }
    rows.add(
        Row.action(
            "A friend's room",
            "type its code",
            "type",
            () -> ask("Code: ", code -> enter(hall.room(code)))));
    return rows;
  }

  private void enter(Room<?> room) {
    session.push(new RoomScreen<>(session, room));
  }

  @Override
  Matrix heading(Size room) {
    return caption(room, "Playing as " + session.player().name(), Role.ACCENT);
  }
}
