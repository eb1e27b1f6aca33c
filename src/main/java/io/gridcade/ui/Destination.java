package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.match.Playback;
import java.util.Optional;
import java.util.function.Function;

/** Where a session begins. Leaving that place ends the session. */
public final class Destination {
  /** The main menu. */
  public static final Destination MENU = new Destination(MainMenu::new);

  private final Function<Session, Screen> maker;

  private Destination(Function<Session, Screen> maker) {
    this.maker = maker;
  }

  public static Destination game(GameRequest request) {
    return new Destination(session -> PlayScreen.open(session, request));
  }

  public static Destination replay(Playback<?> playback) {
    return new Destination(session -> new ReplayScreen<>(session, playback));
  }

  /** Returns an open room of a game that has a {@link Contest}, or a new private one. */
  public static Destination room(Hall hall, GameProvider<?> game, boolean isPrivate) {
    return new Destination(
        session -> new RoomScreen<>(session, hall.room(session.arcade(), game, isPrivate)));
  }

  public static Destination room(Hall hall, String code) {
    return new Destination(session -> new RoomScreen<>(session, hall.room(code)));
  }

  /** Returns one live game, or the list of them all. */
  public static Destination watch(Hall hall, Optional<Integer> number) {
    return new Destination(
        session ->
            number.isPresent()
                ? new WatchScreen(session, hall, number.get())
                : new WatchMenu(session, hall));
  }

  public static Destination noticeboard(Hall.Noticeboard board) {
    return new Destination(session -> new NoticeScreen(session, board));
  }

  Screen screen(Session session) {
    return maker.apply(session);
  }
}
