package io.gridcade.cli.commands;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.api.BadInputException;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.cli.wiring.OnSignal;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.cli.wiring.Server;
import io.gridcade.cli.wiring.UserFolders;
import io.gridcade.core.resources.Catalog;
import io.gridcade.core.text.Printable;
import io.gridcade.dojo.Dojo;
import io.gridcade.server.lobby.Limits;
import io.gridcade.server.ssh.SshArcade;
import io.gridcade.server.web.WebArcade;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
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

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "0 picks a free one (default: ${DEFAULT-VALUE}).")
  private int httpPort = 8080;

  @Option(
      names = "--http-name",
      paramLabel = "NAME",
      description = "A host name by which browsers reach this server; may be repeated.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--dojo",
      paramLabel = "GAME",
      description = "Run a bot tournament of tictactoe or rps.")
  private @Nullable String dojoGame;

  @Option(
      names = "--round",
      paramLabel = "TIME",
      description = "The time between rounds (default: 10m).")
  private Duration round = Duration.ofMinutes(10);

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many rounds (default: ${DEFAULT-VALUE}).")
  private int rounds = 5;

  @Option(names = "--open-uploads", description = "Take bots with no join code or team key.")
  private boolean openUploads;

  @CommandLine.Mixin BotOptions botOptions = new BotOptions();

  ServeCommand(ProcessContext process, Catalog catalog) {
    super(process);
    this.catalog = catalog;
  }

  @Override
  public Integer call() {
    names.forEach(this::checkName);
    UserFolders folders = new UserFolders(process, catalog, flagValues());
    Limits limits =
        new Limits(
            limited(
                limited(folders.settings(), "server.players", players),
                "server.per-address",
                perAddress));
    InetSocketAddress sshAddress = address(sshPort);
    if (authorizedKeys != null) {
      process.files().read(authorizedKeys.toString());
    }
    Path data = folders.data().resolve("server");
    InetSocketAddress httpAddress = address(httpPort);
    Optional<Dojo> dojo = dojo(data);
    CountDownLatch stop = new CountDownLatch(1);
    OnSignal onSignal = new OnSignal(stop::countDown);
    try (onSignal;
        Server server = new Server(catalog, limits, data, dojo)) {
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
      WebArcade.Offer offer =
          new WebArcade.Offer(
              Stream.concat(names.stream(), Stream.of(bind))
                  .map(Ascii::toLowerCase)
                  .collect(toImmutableSet()),
              authorizedKeys == null,
              dojo);
      WebArcade web =
          server.open(
              httpAddress, "--http-port", () -> new WebArcade(server.lobby, httpAddress, offer));
      InetAddress bound = sshAddress.getAddress();
      String name =
          !names.isEmpty()
              ? names.get(0)
              : bound.isAnyLocalAddress() ? Greeting.ownAddress() : bind;
      new Greeting(name, ssh.port(), web.port(), ssh.fingerprint())
          .lines(authorizedKeys == null, dojo, bound.isLoopbackAddress())
          .forEach(process.out()::println);
      dojo.ifPresent(
          running ->
              running.start(
                  lines ->
                      process
                          .out()
                          .println(
                              "\n" + lines.stream().map(Printable::line).collect(joining("\n")))));
      Uninterruptibles.awaitUninterruptibly(stop);
    }
    return 0;
  }

  private void checkName(String name) {
    require(
        name.matches("[^:/\\[\\]]+") || InetAddresses.isInetAddress(name),
        "--http-name takes a host's name alone, not " + BadInputException.quote(name));
  }

  private Optional<Dojo> dojo(Path data) {
    require(rounds >= 1, "--rounds must be at least 1");
    require(
        dojoGame != null || !(openUploads || botOptions.houseBots),
        "that flag is for a dojo; add --dojo GAME");
    return Optional.ofNullable(dojoGame)
        .map(id -> game(catalog, id, game -> game.protocol().isPresent()))
        .map(
            game ->
                new Dojo(
                    data.resolve("dojo-" + game.id()),
                    botOptions.tournament(game),
                    new Dojo.Plan(round, rounds, openUploads, botOptions.houseBots)));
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
