package io.gridcade.ui;

import io.gridcade.api.Canvas;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways into a room. */
final class TogetherMenu extends Menu {
  private final Hall hall;
  private @Nullable Prompt prompt;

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
            "A friend's room", "type its code", "type", () -> prompt = Prompt.empty("Code: ")));
    return rows;
  }

  private void enter(Room<?> room) {
    session.push(new RoomScreen<>(session, room));
  }

  @Override
  Matrix heading(Size room) {
    return caption(room, "Playing as " + session.player().name(), Role.ACCENT);
  }

  @Override
  public Matrix draw(Size size) {
    Canvas canvas = new Canvas(size);
    canvas.paste(0, 0, super.draw(size));
    if (prompt != null) {
      prompt.draw(canvas);
    }
    return canvas.toMatrix();
  }

  @Override
  public void handle(Input input) {
    Prompt open = prompt;
    prompt = null;
    if (open == null) {
      super.handle(input);
    } else {
      prompt = open.handle(input, code -> enter(hall.room(code))).orElse(null);
    }
  }
}
