package io.gridcade.cli.commands;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.cli.wiring.OnSignal;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.core.resources.Catalog;
import io.gridcade.core.text.Names;
import io.gridcade.core.text.Printable;
import io.gridcade.dojo.bots.BotFiles;
import io.gridcade.dojo.bots.ProgramBot;
import io.gridcade.dojo.referee.Entrant;
import io.gridcade.dojo.referee.Tournament;
import io.gridcade.dojo.standings.GameReport;
import io.gridcade.dojo.standings.Leaderboard;
import io.gridcade.store.files.TextFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tournament",
    description = "Play one round among bots, each a folder or a zip.",
    sortOptions = false)
final class TournamentCommand extends Subcommand {
  private final Catalog catalog;

  @Parameters(index = "0", paramLabel = "GAME", description = "tictactoe or rps.")
  private String id = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "BOT",
      description = "A folder with a program called move, or a zip of one.")
  private List<String> bots = List.of();

  @Mixin BotOptions options = new BotOptions();

  @Option(names = "--json", description = "Print one JSON object for each team.")
  private boolean json;

  TournamentCommand(ProcessContext process, Catalog catalog) {
    super(process);
    this.catalog = catalog;
  }

  @Override
  public Integer call() throws IOException {
    GameProvider<?> game = game(catalog, id, each -> each.protocol().isPresent());
    require(bots.size() > 1 || options.houseBots, "a round needs two bots, or --house-bots");
    Path scratch = Files.createTempDirectory("gridcade-bots");
    OnSignal onSignal = new OnSignal(Thread.currentThread()::interrupt);
    Closeable removal =
        () -> MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    try (onSignal;
        removal;
        Progress progress = new Progress(process)) {
      Tournament tournament = options.tournament(game);
      List<Entrant> entrants =
          new ArrayList<>(options.houseBots ? tournament.houseBots() : List.of());
      for (String bot : bots) {
        entrants.add(enter(bot, scratch.resolve(Integer.toString(entrants.size())), entrants));
      }
      List<GameReport> games =
          tournament.round(
              entrants, now -> progress.report(() -> now.done() + " of " + now.games() + " games"));
      progress.clear();
      print(
          Leaderboard.of(entrants.stream().map(Entrant::team).toList(), Set.of(), List.of(games)),
          games);
    } catch (CancellationException e) {
      return process.fail("the round was stopped before its end");
    }
    return 0;
  }

  private Entrant enter(String bot, Path folder, List<Entrant> others) {
    try {
      BotFiles files = BotFiles.of(process.files().path(bot), ProgramBot.PROGRAM);
      if (others.stream()
          .anyMatch(other -> Names.fold(other.team()).equals(Names.fold(files.team())))) {
        throw new BadInputException(
            "there are two teams called " + files.team() + "; rename one folder");
      }
      files.writeTo(folder);
      return Entrant.program(files.team(), folder);
    } catch (IOException | BadInputException e) {
      throw new BadInputException(
          bot
              + ": "
              + (e instanceof IOException failure ? TextFiles.reason(failure) : e.getMessage()),
          e);
    }
  }

  private void print(Leaderboard board, List<GameReport> games) {
    if (json) {
      board.rows().forEach(row -> print(true, row.standing().fields()));
      return;
    }
    board.lines().forEach(process.out()::println);
    // One forfeit for each team, which is as a rule the same as its others.
    Set<String> explained = new HashSet<>();
    for (GameReport game : games) {
      if (game.isForfeit()
          && explained.add(game.teams().get(Iterables.getLast(game.turns()).seat()))) {
        GameReport.Turn last = game.turns().get(game.turns().size() - 1);
        ("\n" + game.reason() + "\n  given: " + last.given() + "\n" + last.complained().indent(2))
            .lines()
            .map(Printable::line)
            .forEach(process.out()::println);
      }
    }
  }
}
