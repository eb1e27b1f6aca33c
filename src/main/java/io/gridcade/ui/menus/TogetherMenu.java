package io.gridcade.ui.menus;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.arcade.rooms.Room;
import io.gridcade.arcade.rooms.RoomRegistry;
import io.gridcade.ui.Session;
import io.gridcade.ui.screens.RoomScreen;
import java.util.ArrayList;
import java.util.List;

/** The ways into a room. */
final class TogetherMenu extends Menu {
  private static final int MOST_LISTED = 10;

  private final RoomRegistry registry;

  TogetherMenu(Session session, RoomRegistry registry) {
    super(session, "Play together");
    this.registry = registry;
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
                        () ->
                            enter(registry.room(session.arcade(), game, false, session.player()))));
                rows.add(
                    Row.action(
                        "",
                        "make a private room",
                        "make",
                        () ->
                            enter(registry.room(session.arcade(), game, true, session.player()))));
              });
    }
    rows.add(
        Row.action(
            "A friend's room",
            "type its code",
            "type",
            () -> ask("Code: ", "", code -> enter(registry.room(code)))));
    registry
        .openRooms()
        .limit(MOST_LISTED)
        .forEach(
            room ->
                rows.add(
                    Row.action(
                        "Room " + room.code,
                        room.title() + ": " + room.players(),
                        "join",
                        () -> enter(room))));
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
