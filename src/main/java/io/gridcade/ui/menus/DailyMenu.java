package io.gridcade.ui.menus;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.ui.Session;
import io.gridcade.ui.screens.PlayScreen;
import java.util.ArrayList;
import java.util.List;

/** Today's challenge in each game. */
final class DailyMenu extends Menu {
  DailyMenu(Session session) {
    super(session, "Daily challenge");
  }

  @Override
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (GameProvider<?> game : session.arcade().catalog().games()) {
      rows.add(
          new Row(
              game.title(),
              "",
              "{choose} play  {right} today's scores",
              () ->
                  session.push(
                      PlayScreen.open(
                          session, GameRequest.of(game, GameRequest.Kind.DAILY, false))),
              step -> {
                if (step > 0) {
                  session.push(
                      ScoreMenus.entries(session, game.id(), "daily " + session.arcade().today()));
                }
              }));
    }
    return rows;
  }

  @Override
  Matrix heading(Size room) {
    String result = session.player().dailyResult();
    return caption(
        room,
        result.isEmpty()
            ? "The same games for everyone on " + session.arcade().today() + " (UTC)"
            : result,
        Role.ACCENT);
  }
}
