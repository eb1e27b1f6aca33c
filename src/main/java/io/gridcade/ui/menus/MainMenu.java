package io.gridcade.ui.menus;

import com.google.common.base.Strings;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.arcade.play.Player;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.replay.Scores;
import io.gridcade.ui.Session;
import io.gridcade.ui.screens.NoticeScreen;
import io.gridcade.ui.screens.PlayScreen;
import io.gridcade.ui.screens.RoomScreen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** The first menu: the games, and the ways to everything else. */
public final class MainMenu extends Menu {
  private Set<String> saved = Set.of();
  private List<Scores.Table> tables = List.of();
  private Task reading = Task.NONE;

  public MainMenu(Session session) {
    super(session, "");
  }

  @Override
  public void shown() {
    Player player = session.player();
    EventLoop loop = session.arcade().loop();
    Consumer<Throwable> onFailure = failure -> Failures.report("Reading scores", failure);
    reading.cancel();
    // After the first frame, which waits for no file.
    reading =
        loop.after(
            Duration.ofMillis(1),
            () ->
                reading =
                    loop.await(player.saves().slots())
                        .then(
                            slots -> {
                              saved = slots;
                              session.redraw();
                              return loop.await(player.scores().tables());
                            })
                        .start(
                            found -> {
                              tables = found;
                              session.redraw();
                            },
                            onFailure));
  }

  @Override
  public void closed() {
    reading.cancel();
  }

  @Override
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    session
        .rooms()
        .flatMap(registry -> registry.seatOf(session.player()))
        .ifPresent(
            room ->
                rows.add(
                    Row.action(
                        "Back to room " + room.code,
                        "Your seat in " + room.contest.title() + " is kept",
                        "go back",
                        () -> session.push(new RoomScreen<>(session, room)))));
    for (GameProvider<?> game : session.arcade().catalog().games()) {
      rows.add(row(game));
    }
    session
        .rooms()
        .ifPresent(
            registry -> {
              rows.add(
                  Row.action(
                      "Play together",
                      "Rooms, as " + session.player().name(),
                      "open",
                      () -> session.push(new TogetherMenu(session, registry))));
              rows.add(
                  Row.action(
                      "Watch",
                      "Games being played now",
                      "open",
                      () -> session.push(new WatchMenu(session, registry))));
              registry
                  .noticeboard()
                  .ifPresent(
                      board ->
                          rows.add(
                              Row.action(
                                  board.title(),
                                  "The leaderboard",
                                  "open",
                                  () -> session.push(new NoticeScreen(session, board)))));
            });
    rows.add(
        Row.action(
            "Daily challenge",
            "One game a day, the same for everyone",
            "open",
            () -> session.push(new DailyMenu(session))));
    rows.add(
        Row.action(
            "Scores",
            "Tables and replays",
            "open",
            () -> session.push(ScoreMenus.tables(session, Optional.empty()))));
    rows.add(
        Row.action(
            "Look",
            session.rooms().isPresent()
                ? "Themes, animations, and who may watch"
                : "Themes and animations",
            "open",
            () -> session.push(new LookMenu(session))));
    Player player = session.player();
    if (player.isKnown()) {
      Consumer<String> rename = name -> player.rename(name, session.arcade().loop(), session::tell);
      rows.add(Row.action("Your name", player.name(), "change", () -> ask("Name: ", rename)));
    }
    return rows;
  }

  private Row row(GameProvider<?> game) {
    boolean waiting = saved.contains(game.id()) || session.player().hasUnsaved(game.id());
    StringJoiner state = new StringJoiner(", ").setEmptyValue(game.summary());
    if (waiting) {
      state.add("In progress");
    }
    // The best of the table that was played last.
    for (Scores.Table table : tables) {
      if (table.game().equals(game.id()) && table.best().isPresent()) {
        state.add((waiting ? "best " : "Best ") + table.best().getAsLong());
        break;
      }
    }
    return new Row(
        game.title(),
        Strings.padEnd(state.toString(), game.summary().length(), ' '),
        (waiting ? "{choose} go on" : "{choose} play") + "  {right} options",
        () -> session.push(PlayScreen.open(session, GameRequest.of(game))),
        step -> {
          if (step > 0) {
            session.push(new GameMenu(session, game));
          }
        });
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

  @Override
  public boolean isHome() {
    return true;
  }
}
