package io.gridcade.server.web;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import io.gridcade.core.loop.Failures;
import io.gridcade.dojo.Dojo;
import io.gridcade.server.lobby.Lobby;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;

/** The HTTP server. It answers only under names that it knows, and acts only for its own pages. */
public final class WebArcade implements AutoCloseable {
  private static final int MOST_THREADS = 24;
  private static final int SPARE_CONNECTIONS = 200;
  private static final int SEND_BUFFER = 16 << 10;
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final Server server = new Server(new QueuedThreadPool(MOST_THREADS, 4));
  private final ServerConnector connector;

  /**
   * What is served.
   *
   * @param names the host names that the server is reached by, beside localhost and its addresses
   * @param admitsAnyone whether people may play; not so where SSH admits only listed keys
   */
  public record Offer(ImmutableSet<String> names, boolean admitsAnyone, Optional<Dojo> dojo) {}

  /** Starts listening. */
  public WebArcade(Lobby lobby, InetSocketAddress address, Offer offer) throws IOException {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    connector.setIdleTimeout(lobby.limits().login().toMillis());
    connector.setAcceptedSendBufferSize(SEND_BUFFER);
    server.addConnector(connector);
    server.addBean(
        new NetworkConnectionLimit(lobby.limits().players() + SPARE_CONNECTIONS, connector));
    server.setHandler(
        new Routes(offer, new ArcadeRoutes(lobby, ServerWebSocketContainer.ensure(server))));
    connector.open();
    try {
      server.start();
    } catch (Exception e) {
      throw new IOException(e);
    }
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

  private static final class Routes extends Handler.Abstract {
    private final Offer offer;
    private final ArcadeRoutes arcade;
    private final Optional<DojoRoutes> dojo;

    Routes(Offer offer, ArcadeRoutes arcade) {
      this.offer = offer;
      this.arcade = arcade;
      this.dojo = offer.dojo.map(DojoRoutes::new);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback)
        throws IOException {
      Exchange exchange = new Exchange(request, response, callback);
      response
          .getHeaders()
          .put("Content-Security-Policy", POLICY)
          .put("X-Content-Type-Options", "nosniff")
          .put("Cache-Control", "no-store");
      String name = Ascii.toLowerCase(Strings.nullToEmpty(request.getHttpURI().getHost()));
      String origin = exchange.header("Origin").replaceFirst("^https?://", "");
      if (!name.equals("localhost")
          && !com.google.common.net.InetAddresses.isUriInetAddress(name)
          && !offer.names.contains(name)) {
        // Anyone can point a name of their own at this machine, and then their page is of this
        // origin.
        exchange.text(
            403,
            List.of("this server does not go by that name; its host can add it with --http-name"));
      } else if (!origin.isEmpty() && !Ascii.equalsIgnoreCase(origin, exchange.header("Host"))) {
        exchange.text(403, List.of("pages of other sites cannot use this server"));
      } else if (dojo.isEmpty() || !dojo.get().handle(exchange)) {
        if (offer.admitsAnyone) {
          arcade.handle(exchange);
        } else {
          exchange.text(403, List.of("this arcade admits only listed SSH keys"));
        }
      }
      return true;
    }
  }
}
