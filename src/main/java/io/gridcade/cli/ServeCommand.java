package io.gridcade.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.api.BadInputException;
import io.gridcade.lobby.Limits;
import io.gridcade.match.Catalog;
import io.gridcade.ssh.SshArcade;
import io.gridcade.ui.Settings;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Run an arcade that others can connect to.",
    sortOptions = false)
final class ServeCommand extends Subcommand {
  private static final int LAST_PORT = 65_535;

  private final Catalog catalog;

  @Option(
      names = "--bind",
      paramLabel = "ADDR",
      description = "The address to listen on (default: ${DEFAULT-VALUE}).")
  private String bind = "127.0.0.1";

  @Option(
      names = "--ssh-port",
      paramLabel = "PORT",
      description = "0 picks a free one (default: ${DEFAULT-VALUE}).")
  private int sshPort = 2222;

  @Option(names = "--max-players", paramLabel = "N", description = "The most players at once.")
  private @Nullable Integer players;

  @Option(names = "--max-per-address", paramLabel = "N", description = "The most from one address.")
  private @Nullable Integer perAddress;

  @Option(
      names = "--authorized-keys",
      paramLabel = "FILE",
      description = "Admit only the keys in this file.")
  private @Nullable Path authorizedKeys;

  ServeCommand(Host host, Catalog catalog) {
    super(host);
    this.catalog = catalog;
  }

  @Override
  public Integer call() {
    Home home = new Home(host, catalog, flagValues());
    Limits limits =
        new Limits(
            limited(
                limited(home.settings(), "server.players", players),
                "server.per-address",
                perAddress));
    InetSocketAddress sshAddress = address(sshPort);
    if (authorizedKeys != null) {
      host.files().read(authorizedKeys.toString());
    }
    Path data = home.data().resolve("server");
    CountDownLatch stop = new CountDownLatch(1);
    OnSignal onSignal = new OnSignal(stop::countDown);
    try (onSignal;
        Server server = new Server(catalog, limits, data, Optional.empty())) {
      SshArcade ssh =
          server.open(
              sshAddress,
              "--ssh-port",
              () ->
                  new SshArcade(
                      server.lobby,
                      sshAddress,
                      data.resolve("host_key"),
                      Optional.ofNullable(authorizedKeys)));
      boolean everywhere = sshAddress.getAddress().isAnyLocalAddress();
      host.out()
          .println(
              "Play:      ssh -p " + ssh.port() + " NAME@" + (everywhere ? "THIS-HOST" : bind));
      host.out().println("Host key:  " + ssh.fingerprint());
      host.out()
          .println(
              sshAddress.getAddress().isLoopbackAddress()
                  ? "Only this machine can connect; --bind 0.0.0.0 opens it up. Ctrl-C stops."
                  : "Other machines can connect. Ctrl-C stops.");
      Uninterruptibles.awaitUninterruptibly(stop);
    }
    return 0;
  }

  private Settings limited(Settings settings, String key, @Nullable Integer value) {
    require(value == null || (value >= 1 && value <= 1_000_000), "a limit is from 1 to 1000000");
    return value == null ? settings : settings.with(key, value.toString());
  }

  private InetSocketAddress address(int port) {
    require(port >= 0 && port <= LAST_PORT, "a port is from 0 to " + LAST_PORT);
    InetSocketAddress address = new InetSocketAddress(bind, port);
    require(!address.isUnresolved(), "--bind: " + BadInputException.quote(bind) + " is no address");
    return address;
  }
}
