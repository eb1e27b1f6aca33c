package io.gridcade.server.web;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.dojo.Dojo;
import io.gridcade.dojo.Teams;
import io.gridcade.dojo.bots.BotFiles;
import io.gridcade.dojo.standings.DojoDatabase;
import io.gridcade.dojo.standings.GameReport;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;

/** The dojo's pages, its JSON, and the way in for bots. */
record DojoRoutes(Dojo dojo, Semaphore uploads) {
  private static final int UPLOADS_AT_ONCE = 12;
  private static final String ORDERS = "POST /dojo/";

  /** The requests that are meant for a dojo, rightly or not. */
  static final String ADDRESSES = "\\w+ /(players|dojo)\\b.*";

  DojoRoutes(Dojo dojo) {
    this(dojo, new Semaphore(UPLOADS_AT_ONCE));
  }

  /** Answers a request, and returns whether it was one for the dojo. */
  boolean handle(Exchange exchange) throws IOException {
    try {
      switch (exchange.route()) {
        case "GET /dojo" -> exchange.file("dojo.html");
        case "GET /dojo.js" -> exchange.file("dojo.js");
        case "GET /dojo.css" -> exchange.file("dojo.css");
        case "GET /dojo.txt" -> exchange.text(200, dojo.lines());
        case "GET /dojo.json" -> exchange.json(dojo.fields());
        case "GET /dojo/games.json" -> {
          String team = exchange.query("team");
          exchange.json(
              ImmutableMap.of(
                  "games",
                  dojo.games().reverse().stream()
                      .filter(game -> team.isEmpty() || game.report().teams().contains(team))
                      .map(DojoRoutes::fields)
                      .toList()));
        }
        case "GET /dojo/game.json" -> game(exchange);
        case "POST /players" -> upload(exchange);
        case ORDERS + "round", ORDERS + "pause", ORDERS + "resume", ORDERS + "remove" -> {
          dojo.obey(
              exchange.header("Organiser-Key"),
              exchange.route().substring(ORDERS.length()),
              exchange.query("team"));
          exchange.text(200, List.of("done"));
        }
        default -> {
          if (!exchange.route().matches(ADDRESSES)) {
            return false;
          }
          exchange.text(
              404, List.of("the leaderboard is at /dojo, and a zip is sent by POST to /players"));
        }
      }
    } catch (Teams.NotAllowed | BadInputException e) {
      exchange.text(
          e instanceof Teams.NotAllowed ? 403 : 400, List.of(Strings.nullToEmpty(e.getMessage())));
    }
    return true;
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
