package io.gridcade.ui;

import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.List;

/** The games being played now. */
final class WatchMenu extends Menu {
  private static final int MOST_LISTED = 100;

  private final Hall hall;
  private final Heartbeat heartbeat;

  WatchMenu(Session session, Hall hall) {
    super(session, "Watch");
    this.hall = hall;
    this.heartbeat = new Heartbeat(session);
  }

  @Override
  List<Row> rows() {
    return hall.exhibits().entrySet().stream()
        .flatMap(
            entry ->
                entry.getValue().match().stream()
                    .map(
                        match ->
                            Row.action(
                                entry.getKey() + "  " + entry.getValue().title(),
                                entry.getValue().players(),
                                "watch",
                                () ->
                                    session.push(new WatchScreen(session, hall, entry.getKey())))))
        .limit(MOST_LISTED)
        .toList();
  }

  @Override
  Matrix heading(Size room) {
    return caption(
        room, rows().isEmpty() ? "No one is playing just now" : "Live games", Role.ACCENT);
  }

  @Override
  public void closed() {
    heartbeat.cancel();
  }

  @Override
  public Place place() {
    return keys().place("watch");
  }
}
