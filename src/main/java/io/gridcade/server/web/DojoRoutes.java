package io.gridcade.server.web;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.dojo.Dojo;
import io.gridcade.dojo.bots.BotFiles;
import io.gridcade.dojo.standings.DojoDatabase;
import io.gridcade.dojo.standings.GameReport;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;

/** The dojo's pages, its JSON, and the way in for bots. */
record DojoRoutes(Dojo dojo, Semaphore uploads) {
  private static final int UPLOADS_AT_ONCE = 12;

  DojoRoutes(Dojo dojo) {
    this(dojo, new Semaphore(UPLOADS_AT_ONCE));
  }

  void addTo(Routes routes) {
    routes.get("/dojo", routes.file("dojo.html"));
    routes.files("dojo.js", "dojo.css");
    routes.get("/dojo.txt", exchange -> exchange.text(200, dojo.lines()));
    routes.get("/dojo.json", exchange -> exchange.json(dojo.fields()));
    routes.get("/dojo/games.json", this::games);
    routes.get("/dojo/game.json", this::game);
    routes.post("/players", this::upload);
    for (String order : List.of("round", "pause", "resume", "remove")) {
      routes.post(
          "/dojo/" + order,
          exchange -> {
            dojo.obey(exchange.header("Organiser-Key"), order, exchange.query("team"));
            exchange.text(200, List.of("done"));
          });
    }
  }

  private void games(Exchange exchange) {
    String team = exchange.query("team");
    exchange.json(
        ImmutableMap.of(
            "games",
            dojo.games().reverse().stream()
                .filter(game -> team.isEmpty() || game.report().teams().contains(team))
                .map(DojoRoutes::fields)
                .toList()));
  }

  private void upload(Exchange exchange) throws IOException {
    dojo.teams().checkCode(exchange.header("Join-Code"));
    if (!uploads.tryAcquire()) {
      exchange.text(503, List.of("many teams are uploading; try again in a moment"));
      return;
    }
    try {
      exchange.text(
          200,
          dojo.teams()
              .upload(exchange.body(BotFiles.MOST_ZIP_BYTES + 1), exchange.header("Team-Key")));
    } finally {
      uploads.release();
    }
  }

  private void game(Exchange exchange) {
    String id = exchange.query("id");
    DojoDatabase.Played game =
        dojo.games().stream()
            .filter(played -> Long.toString(played.id()).equals(id))
            .findFirst()
            .orElseThrow(
                () -> new BadInputException("there is no game " + BadInputException.quote(id)));
    List<?> turns =
        dojo.turns(game.id()).stream()
            .map(
                turn ->
                    ImmutableMap.of(
                        "team",
                        game.report().teams().get(turn.seat()),
                        "given",
                        turn.given(),
                        "stdout",
                        turn.printed(),
                        "stderr",
                        turn.complained(),
                        "millis",
                        turn.millis(),
                        "board",
                        turn.board()))
            .toList();
    exchange.json(ImmutableMap.builder().putAll(fields(game)).put("turns", turns).buildOrThrow());
  }

  private static ImmutableMap<String, Object> fields(DojoDatabase.Played game) {
    GameReport report = game.report();
    return ImmutableMap.of(
        "id",
        game.id(),
        "round",
        game.round(),
        "teams",
        report.teams(),
        "winner",
        report.winner() == GameReport.DRAW ? "" : report.teams().get(report.winner()),
        "forfeit",
        report.isForfeit(),
        "reason",
        report.reason());
  }
}
