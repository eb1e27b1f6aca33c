package io.gridcade.server.web;

import com.google.common.collect.ImmutableSet;
import io.gridcade.core.loop.Failures;
import io.gridcade.dojo.Dojo;
import io.gridcade.server.lobby.Lobby;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;

/** The HTTP server. */
public final class WebArcade implements AutoCloseable {
  private static final int MOST_THREADS = 24;
  private static final int SPARE_CONNECTIONS = 200;
  private static final int SEND_BUFFER = 16 << 10;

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
    Routes routes = new Routes(server);
    if (offer.admitsAnyone) {
      new ArcadeRoutes(lobby, ServerWebSocketContainer.ensure(server)).addTo(routes);
    }
    offer.dojo.ifPresent(dojo -> new DojoRoutes(dojo).addTo(routes));
    server.setHandler(new RequestGuard(offer, routes.handler()));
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
}
