package io.gridcade.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ticker;
import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import io.gridcade.match.Printable;
import io.gridcade.match.Workers;
import io.gridcade.terminal.Capabilities;
import io.gridcade.terminal.LocalTerminal;
import io.gridcade.ui.Arcade;
import io.gridcade.ui.Farewell;
import io.gridcade.ui.GameRequest;
import io.gridcade.ui.PlainSession;
import io.gridcade.ui.Player;
import io.gridcade.ui.Session;
import io.gridcade.ui.Settings;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;

/** Wires up a game on this machine's own terminal, or on standard input and output. */
record Play(Host host, Catalog catalog) {
  int run(PlayFlags flags) {
    EventLoop loop = new EventLoop(Ticker.systemTicker(), Workers.pool("worker", 4));
    Arcade arcade = new Arcade(catalog, loop, new SplittableRandom()::nextLong);
    Player player = new Player(Settings.defaults(), host.files());
    Farewell farewell =
        flags.has("plain")
            ? plainly(arcade, player, flags.request().orElseThrow())
            : onTerminal(arcade, player, flags);
    if (farewell.status() != 0) {
      host.fail(farewell.message());
    } else if (!farewell.message().isEmpty()) {
      host.out().println(Printable.line(farewell.message()));
    }
    return farewell.status();
  }

  private Farewell onTerminal(Arcade arcade, Player player, PlayFlags flags) {
    Capabilities capabilities = Capabilities.of(host.environment());
    return new LocalTerminal(arcade.loop())
        .run(
            flags.has("ascii") ? capabilities.asciiOnly() : capabilities,
            (display, size) -> new Session(arcade, player, display, size),
            flags.request());
  }

  private Farewell plainly(Arcade arcade, Player player, GameRequest request) {
    EventLoop loop = arcade.loop();
    AtomicReference<Farewell> farewell = new AtomicReference<>(Farewell.QUIET);
    PlainSession session =
        new PlainSession(
            loop,
            host.out()::println,
            last -> {
              farewell.set(last);
              loop.stop();
            });
    session.open(arcade, player, request);
    Thread reader =
        new Thread(
            () -> {
              try {
                host.lines().forEach(line -> loop.execute(() -> session.line(line)));
              } finally {
                loop.execute(session::endOfInput);
              }
            },
            "lines");
    reader.setDaemon(true);
    reader.start();
    loop.run();
    return requireNonNull(farewell.get());
  }
}
