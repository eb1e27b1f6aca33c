package io.gridcade.cli;

import com.google.common.base.Ticker;
import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import io.gridcade.match.Printable;
import io.gridcade.match.Workers;
import io.gridcade.terminal.Capabilities;
import io.gridcade.terminal.LocalTerminal;
import io.gridcade.ui.Arcade;
import io.gridcade.ui.Farewell;
import io.gridcade.ui.Player;
import io.gridcade.ui.Session;
import io.gridcade.ui.Settings;
import java.util.SplittableRandom;

/** Wires up a game on this machine's own terminal. */
record Play(Host host, Catalog catalog) {
  int run(PlayFlags flags) {
    EventLoop loop = new EventLoop(Ticker.systemTicker(), Workers.pool("worker", 4));
    Arcade arcade = new Arcade(catalog, loop, new SplittableRandom()::nextLong);
    Capabilities capabilities = Capabilities.of(host.environment());
    Farewell farewell =
        new LocalTerminal(loop)
            .run(
                flags.has("ascii") ? capabilities.asciiOnly() : capabilities,
                (display, size) ->
                    new Session(
                        arcade, new Player(Settings.defaults(), host.files()), display, size),
                flags.request());
    if (farewell.status() != 0) {
      host.fail(farewell.message());
    } else if (!farewell.message().isEmpty()) {
      host.out().println(Printable.line(farewell.message()));
    }
    return farewell.status();
  }
}
