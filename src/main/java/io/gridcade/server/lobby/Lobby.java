package io.gridcade.server.lobby;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Size;
import io.gridcade.arcade.display.Exit;
import io.gridcade.arcade.play.Arcade;
import io.gridcade.arcade.play.Player;
import io.gridcade.arcade.rooms.RoomRegistry;
import io.gridcade.arcade.settings.FileAccess;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.replay.Saves;
import io.gridcade.core.replay.Scores;
import io.gridcade.core.text.Names;
import io.gridcade.store.Store;
import io.gridcade.store.files.SettingsFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one way into a server's arcade, whichever transport a visitor comes by. */
public final class Lobby {
  private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);
  private static final String GUESTS = "guests";

  final Arcade arcade;
  final RoomRegistry rooms;
  final Limits limits;

  private final Store store;
  private final ConnectionLimiter limiter;
  private final Settings defaults;

  /** Belongs to the loop's thread. */
  private final Set<Connection> connections = new LinkedHashSet<>();

  private boolean closed;

  public Lobby(Arcade arcade, RoomRegistry rooms, Limits limits, Store store) {
    this.rooms = rooms;
    this.arcade = arcade;
    this.limits = limits;
    this.store = store;
    this.limiter = new ConnectionLimiter(limits.players(), limits.perAddress());
    Settings settings = Settings.defaults().including(arcade.catalog().games());
    for (GameProvider<?> game : arcade.catalog().games()) {
      settings = settings.withDefault(game.id() + ".memory", Integer.toString(limits.megabytes()));
    }
    this.defaults = settings;
  }

  public Limits limits() {
    return limits;
  }

  public EventLoop loop() {
    return arcade.loop();
  }

  /** Starts a visit. Call it, and the visit's methods, on the loop's thread. */
  public Connection enter(
      Credentials credentials, List<String> command, Size size, Transport transport) {
    Connection connection = new Connection(this, transport, size);
    try {
      if (closed) {
        throw new BadInputException("Sorry, the arcade is closing");
      }
      Runnable leave = limiter.admit(credentials.address());
      connections.add(connection);
      connection.begin(
          credentials,
          command,
          () -> {
            leave.run();
            connections.remove(connection);
          });
    } catch (RuntimeException e) {
      connection.end(Exit.failure(Failures.report("Coming in", e)));
    }
    return connection;
  }

  /** Tells everyone, and saves their games. Call it on the loop's thread. */
  public void close() {
    closed = true;
    ImmutableList.copyOf(connections)
        .forEach(
            connection ->
                connection.end(
                    new Exit(0, "The arcade is closing. Games of players with a key are saved.")));
  }

  Scores scores() {
    return store.account(GUESTS, trouble -> LOG.warn("{}", trouble)).scores();
  }

  /** Finds out who a caller is. It waits for the store, so it is for the pool. */
  Player identify(Credentials credentials, Optional<String> theme, Consumer<String> tell) {
    // Messages about files name the server's paths, which are for its operator.
    Consumer<String> onTrouble =
        trouble -> {
          LOG.warn("{}", trouble);
          tell.accept("Some of your data could not be read or saved; the server's log says why");
        };
    String wished = Names.tidy(credentials.wishedName());
    Optional<String> owner = credentials.owner();
    Optional<String> name =
        owner.flatMap(id -> store.enrol(id, wished, limits.accounts(), onTrouble));
    Settings settings = defaults;
    Player.Belongings belongings;
    if (name.isPresent()) {
      SettingsFile file =
          new SettingsFile(store.home(owner.orElseThrow()).resolve("gridcade.properties"));
      try {
        settings = defaults.overlaid(file.file().toString(), file.read(), arcade.catalog());
      } catch (BadInputException e) {
        onTrouble.accept(Strings.nullToEmpty(e.getMessage()));
      }
      Store.Account account = store.account(owner.get(), onTrouble);
      belongings =
          new Player.Belongings(
              FileAccess.NONE,
              account.saves(),
              account.scores(),
              store.preferences(file, onTrouble));
    } else {
      belongings =
          new Player.Belongings(
              FileAccess.NONE,
              Saves.NONE,
              store.account(GUESTS, onTrouble).scores(),
              (key, value) -> {});
    }
    String shown = name.orElseGet(() -> guestName(wished, onTrouble, tell));
    LOG.info("{} came in from {}", shown, credentials.address().getHostAddress());
    return new Player(
        shown,
        theme.isPresent() ? settings.with("theme", theme.get()) : settings,
        belongings,
        name.flatMap(known -> owner)
            .map(
                id ->
                    new Player.Identity(
                        id, another -> store.rename(id, another, onTrouble).orElse(shown))));
  }

  private String guestName(String wished, Consumer<String> onTrouble, Consumer<String> tell) {
    if (!store.isEnrolled(wished, onTrouble)) {
      return wished + " (guest)";
    }
    tell.accept(wished + " is another player's name, so you are someone (guest)");
    return "someone (guest)";
  }
}
