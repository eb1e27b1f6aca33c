package io.gridcade.server.web;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.net.HostAndPort;
import io.gridcade.dojo.Dojo;
import io.gridcade.dojo.Starters;
import io.gridcade.dojo.referee.Tournament;
import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * The organiser's orders, and what a room needs in order to join.
 *
 * @param host what others should call this machine
 */
record OrganiserRoutes(Dojo dojo, String host, Proxies proxies) {
  private static final String KEY = "Organiser-Key";

  void addTo(Routes routes) {
    routes.get("/dojo/join.json", this::invite);
    ImmutableMap.<String, Runnable>of(
            "round",
            dojo::playNow,
            "pause",
            dojo::pause,
            "resume",
            dojo::resume,
            "add-round",
            dojo::addRound,
            "end",
            dojo::end)
        .forEach(
            (name, action) ->
                order(
                    routes,
                    name,
                    exchange -> {
                      action.run();
                      return List.of("done");
                    }));
    order(
        routes,
        "remove",
        exchange -> {
          dojo.teams().remove(exchange.query("team"));
          return List.of("done");
        });
    order(
        routes,
        "key",
        exchange -> List.of("Team-Key: " + dojo.teams().renewKey(exchange.query("team"))));
    order(routes, "new", exchange -> List.of("the last dojo is kept in " + dojo.startAnew()));
    order(
        routes,
        "register",
        exchange -> dojo.teams().register(exchange.query("team"), exchange.query("url")));
  }

  private void order(Routes routes, String name, Function<Exchange, List<String>> action) {
    routes.post(
        "/dojo/" + name,
        exchange -> {
          dojo.checkOrganiser(exchange.header(KEY));
          exchange.text(200, action.apply(exchange));
        });
  }

  /** The join code is only for the organiser, whose screen is the projector. */
  private void invite(Exchange exchange) {
    boolean isOrganiser = !exchange.header(KEY).isEmpty();
    if (isOrganiser) {
      dojo.checkOrganiser(exchange.header(KEY));
    }
    String code = dojo.teams().joinCode().filter(any -> isOrganiser).orElse("");
    String address = address(exchange);
    Tournament tournament = dojo.tournament();
    QrCode picture =
        QrCode.encodeText(
            address + "#join" + (code.isEmpty() ? "" : "=" + code), QrCode.Ecc.MEDIUM);
    exchange.json(
        ImmutableMap.of(
            "address",
            address,
            "needs_code",
            dojo.teams().joinCode().isPresent(),
            "code",
            code,
            "qr",
            IntStream.range(0, picture.size)
                .mapToObj(
                    y ->
                        IntStream.range(0, picture.size)
                            .mapToObj(x -> picture.getModule(x, y) ? "#" : " ")
                            .collect(joining()))
                .toList(),
            "rules",
            tournament.rules(),
            "protocol",
            tournament.protocol(),
            "program",
            tournament.program(),
            "languages",
            Starters.languages(tournament.game().id())));
  }

  /** The projector's own browser may call this machine by a name that no other can. */
  private String address(Exchange exchange) {
    return (proxies.isSecure(exchange.request()) ? "https://" : "http://")
        + exchange
            .header("Host")
            .replaceFirst(
                "^(localhost|127(\\.\\d+){3}|\\[::1])(?=:|$)",
                Matcher.quoteReplacement(HostAndPort.fromHost(host).toString()))
        + "/dojo";
  }
}
