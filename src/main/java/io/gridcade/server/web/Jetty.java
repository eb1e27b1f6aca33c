package io.gridcade.server.web;

import io.gridcade.core.loop.Failures;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** Starts and stops a server that has one connector. */
final class Jetty {
  private Jetty() {}

  static void start(Server server, ServerConnector connector, InetSocketAddress address)
      throws IOException {
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    server.addConnector(connector);
    connector.open();
    try {
      server.start();
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  static void stop(Server server) {
    try {
      server.stop();
    } catch (Exception e) {
      Failures.report("Stopping the web server", e);
    }
  }
}
