package io.gridcade.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Size;
import io.gridcade.battlesnake.Position;
import io.gridcade.battlesnake.protocol.RequestReader;
import io.gridcade.battlesnake.rules.Dealer;
import io.gridcade.battlesnake.rules.Rules;
import io.gridcade.battlesnake.rules.Ruleset;
import io.gridcade.battlesnake.search.House;
import io.gridcade.battlesnake.search.Search;
import io.gridcade.battlesnake.search.Simulation;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.match.Deadline;
import io.gridcade.core.replay.Playback;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** An HTTP server of one command's own, with no arcade behind it. */
public final class SmallServer implements AutoCloseable {
  private static final int MOST_THREADS = 16;
  private static final Duration WARM_UP = Duration.ofMillis(700);

  private final Server server = new Server(new QueuedThreadPool(MOST_THREADS, 4));
  private final ServerConnector connector = new ServerConnector(server, 1, 1);

  private SmallServer(InetSocketAddress address, Consumer<Routes> paths) throws IOException {
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    server.addConnector(connector);
    Routes routes = new Routes(server);
    paths.accept(routes);
    server.setHandler(routes.handler());
    connector.open();
    try {
      server.start();
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  /**
   * Serves the strong house bot, which thinks for so long but leaves a quarter of a request's
   * timeout for the journey.
   */
  public static SmallServer forBot(InetSocketAddress address, Duration thinking)
      throws IOException {
    // Compiled code searches many times as far.
    Search.best(
        Simulation.of(Dealer.open(Rules.usual(Ruleset.STANDARD, new Size(11, 11)), 2, 1), 0),
        Search.DEEPEST,
        Deadline.after(WARM_UP));
    return new SmallServer(
        address,
        routes -> {
          routes.get(
              "/",
              exchange ->
                  exchange.json(
                      ImmutableMap.of(
                          "apiversion",
                          "1",
                          "color",
                          "#1fa34f",
                          "head",
                          "default",
                          "tail",
                          "default")));
          for (String route : List.of("/start", "/end")) {
            routes.post(
                route,
                exchange -> {
                  exchange.body(RequestReader.MOST_BYTES);
                  exchange.text(200, List.of("ok"));
                });
          }
          routes.post(
              "/move",
              exchange -> {
                BooleanSupplier asked = Deadline.after(thinking);
                Position position =
                    RequestReader.read(
                        new String(exchange.body(RequestReader.MOST_BYTES + 1), UTF_8));
                BooleanSupplier allowed =
                    Deadline.after(Duration.ofMillis(position.info().timeout() * 3L / 4));
                exchange.json(
                    ImmutableMap.of(
                        "move",
                        House.STRONG
                            .move(
                                position.board(),
                                0,
                                thinking.toMillis() < position.info().timeout() * 3L / 4
                                    ? asked
                                    : allowed)
                            .word()));
              });
        });
  }

  /**
   * Serves a page that steps through one game of Battlesnake, for an id that no other site can
   * guess.
   */
  public static SmallServer forReplay(
      InetSocketAddress address, Playback<Position> playback, String secret) throws IOException {
    return new SmallServer(
        address,
        routes -> {
          routes.get("/", routes.file("replay.html"));
          routes.files(
              "replay.js", "dojo.css", "dojo/page.js", "dojo/stepper.js", "dojo/snakes.js");
          new SnakeRoutes(
                  exchange -> {
                    if (!exchange.query("id").equals(secret)) {
                      throw new BadInputException("open the whole of the address that was printed");
                    }
                    return playback;
                  })
              .addTo(routes);
        });
  }

  public int port() {
    return connector.getLocalPort();
  }

  @Override
  public void close() {
    try {
      server.stop();
    } catch (Exception e) {
      Failures.report("Stopping the web server", e);
    }
  }
}
