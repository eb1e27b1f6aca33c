package io.gridcade.ui;

import com.google.common.base.Ascii;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Option;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.ArrayList;
import java.util.List;

/** One game's options, and the ways to start it. */
final class GameMenu extends Menu {
  private final GameProvider<?> game;

  GameMenu(Session session, GameProvider<?> game) {
    super(session, game.title());
    this.game = game;
  }

  @Override
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.action("New game", "with these options", "play", () -> start(GameRequest.of(game))));
    for (Option option : game.options()) {
      if (!option.suggestions().isEmpty()) {
        String key = game.id() + "." + option.name();
        String label = Ascii.toUpperCase(option.name().charAt(0)) + option.name().substring(1);
        rows.add(
            Row.cycle(
                "  " + label,
                option.suggestions(),
                session.player().settings().get(key),
                value -> session.player().change(key, value)));
      }
    }
    rows.add(
        Row.action(
            "Classic",
            "the small original",
            "play",
            () -> start(GameRequest.of(game).asClassic())));
    return rows;
  }

  private void start(GameRequest request) {
    session.push(PlayScreen.open(session, request));
    session.player().putAside().remove(game.id());
  }

  @Override
  Matrix heading(Size room) {
    return caption(room, game.summary(), Role.ACCENT);
  }
}
