package io.gridcade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ticker;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Size;
import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import io.gridcade.match.FileAccess;
import io.gridcade.terminal.AnsiDisplay;
import io.gridcade.terminal.Capabilities;
import io.gridcade.terminal.InputDecoder;
import io.gridcade.terminal.Link;
import io.gridcade.ui.Arcade;
import io.gridcade.ui.ColourDepth;
import io.gridcade.ui.Farewell;
import io.gridcade.ui.GameRequest;
import io.gridcade.ui.Player;
import io.gridcade.ui.Session;
import io.gridcade.ui.Settings;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/**
 * Goes through the start of every game with no terminal, so that the launcher can list the classes
 * that a first frame needs and archive them.
 */
final class Rehearsal implements Link {
  private Rehearsal() {}

  public static void main(String[] arguments) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Host real = Host.ofThisProcess();
    Host host =
        new Host(
            real.environment(),
            real.in(),
            new PrintStream(nowhere, true, UTF_8),
            new PrintStream(nowhere, true, UTF_8));
    Main.run(host, List.of("snake", "--classic", "--seed", "1"));
    Catalog catalog = Catalog.load();
    play(catalog, Optional.empty());
    for (GameProvider<?> game : catalog.games()) {
      play(catalog, Optional.of(GameRequest.of(game)));
    }
  }

  private static void play(Catalog catalog, Optional<GameRequest> request) {
    EventLoop loop = new EventLoop(Ticker.systemTicker(), Runnable::run);
    for (ColourDepth depth : ColourDepth.values()) {
      Session session =
          new Session(
              new Arcade(catalog, loop, () -> 0),
              new Player(Settings.defaults(), FileAccess.NONE),
              new AnsiDisplay(new Rehearsal(), new Capabilities(depth, true)),
              new Size(80, 24));
      session.open(request);
      loop.runDue();
      new InputDecoder(loop, session::input).feed("\033[A\r".getBytes(UTF_8));
      loop.runDue();
      session.close(Farewell.QUIET);
    }
  }

  @Override
  public void send(byte[] bytes) {}

  @Override
  public boolean isIdle() {
    return true;
  }

  @Override
  public void close(Farewell farewell) {}
}
