package io.gridcade.ui.menus;

import io.gridcade.api.GameProvider;
import io.gridcade.arcade.rooms.RoomRegistry;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.replay.Playback;
import io.gridcade.ui.Screen;
import io.gridcade.ui.Session;
import io.gridcade.ui.screens.NoticeScreen;
import io.gridcade.ui.screens.PlayScreen;
import io.gridcade.ui.screens.ReplayScreen;
import io.gridcade.ui.screens.RoomScreen;
import io.gridcade.ui.screens.WatchScreen;
import java.util.Optional;
import java.util.function.Function;

/** Where a session begins. Leaving that place ends the session. */
public final class StartScreen implements Function<Session, Screen> {
  /** The main menu. */
  public static final StartScreen MENU = new StartScreen(MainMenu::new);

  private final Function<Session, Screen> maker;

  private StartScreen(Function<Session, Screen> maker) {
    this.maker = maker;
  }

  public static StartScreen game(GameRequest request) {
    return new StartScreen(session -> PlayScreen.open(session, request));
  }

  public static StartScreen replay(Playback<?> playback) {
    return new StartScreen(session -> new ReplayScreen<>(session, playback));
  }

  /** Returns an open room of a game that has a {@link Contest}, or a new private one. */
  public static StartScreen room(RoomRegistry registry, GameProvider<?> game, boolean isPrivate) {
    return new StartScreen(
        session ->
            new RoomScreen<>(
                session, registry.room(session.arcade(), game, isPrivate, session.player())));
  }

  public static StartScreen room(RoomRegistry registry, String code) {
    return new StartScreen(session -> new RoomScreen<>(session, registry.room(code)));
  }

  /** Returns one live game, or the list of them all. */
  public static StartScreen watch(RoomRegistry registry, Optional<Integer> number) {
    return new StartScreen(
        session ->
            number.isPresent()
                ? new WatchScreen(session, registry, number.get())
                : new WatchMenu(session, registry));
  }

  public static StartScreen noticeboard(RoomRegistry.Noticeboard board) {
    return new StartScreen(session -> new NoticeScreen(session, board));
  }

  @Override
  public Screen apply(Session session) {
    return maker.apply(session);
  }
}
