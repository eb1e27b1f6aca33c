package io.gridcade.server.lobby;

import com.google.common.base.Throwables;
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
import io.gridcade.core.loop.Async;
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
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one way into a server's arcade, whichever transport a visitor comes by. */
public final class Lobby {
  private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);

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

  boolean isClosed() {
    return closed;
  }

  Scores scores() {
    return store.guestAccount(trouble -> LOG.warn("{}", trouble)).scores();
  }

  /** A player who has come in, and their part of the store. */
  record Arrival(Player player, Store.Account account) {}

  /** Returns the work of finding out who is connecting. */
  Async<Arrival> identify(Credentials credentials, Optional<String> theme, Notices notices) {
    String wished = Names.tidy(credentials.wishedName());
    Settings usual = theme.map(name -> defaults.with("theme", name)).orElse(defaults);
    Optional<String> owner = credentials.owner();
    Async<Optional<String>> enrolment =
        owner.isPresent()
            ? loop().await(store.enrol(owner.get(), wished, limits.accounts(), notices))
            : Async.of(Optional.empty());
    return enrolment.then(
        name ->
            name.isPresent()
                ? known(owner.orElseThrow(), name.get(), theme, notices)
                : guest(wished, usual, notices));
  }

  private Async<Arrival> known(String owner, String name, Optional<String> theme, Notices notices) {
    Store.Account account = store.account(owner, notices);
    SettingsFile file = new SettingsFile(store.home(owner).resolve("gridcade.properties"));
    Function<Throwable, Settings> otherwise =
        failure -> {
          notices.trouble(
              Failures.report(
                  "Reading settings",
                  Throwables.getCausalChain(failure).stream()
                      .filter(BadInputException.class::isInstance)
                      .findFirst()
                      .orElse(failure)));
          return defaults;
        };
    return loop()
        .await(
            account
                .read(file)
                .thenApply(
                    text -> defaults.overlaid(file.file().toString(), text, arcade.catalog()))
                .exceptionally(otherwise))
        .map(
            settings ->
                new Arrival(
                    new Player(
                        name,
                        theme.map(chosen -> settings.with("theme", chosen)).orElse(settings),
                        new Player.Belongings(
                            FileAccess.NONE,
                            account.saves(),
                            account.scores(),
                            account.preferences(file)),
                        Optional.of(
                            new Player.Identity(
                                owner,
                                another ->
                                    store
                                        .rename(owner, another, notices)
                                        .thenApply(given -> given.orElse(name))))),
                    account));
  }

  private Async<Arrival> guest(String wished, Settings settings, Notices notices) {
    Store.Account account = store.guestAccount(notices);
    return loop()
        .await(store.isEnrolled(wished, notices))
        .map(
            isTaken -> {
              if (isTaken) {
                notices.show(wished + " is another player's name, so you are someone (guest)");
              }
              return new Arrival(
                  new Player(
                      (isTaken ? "someone" : wished) + " (guest)",
                      settings,
                      new Player.Belongings(
                          FileAccess.NONE, Saves.NONE, account.scores(), (key, value) -> {})),
                  account);
            });
  }
}
