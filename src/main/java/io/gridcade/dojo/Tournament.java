package io.gridcade.dojo;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Bot;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Move;
import io.gridcade.api.Protocol;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;
import io.gridcade.core.loop.Workers;
import io.gridcade.core.match.Deadline;
import io.gridcade.core.match.Timeline;
import io.gridcade.core.resources.Bundled;
import io.gridcade.dojo.bots.BotRunner;
import io.gridcade.dojo.bots.Diagnosis;
import io.gridcade.dojo.bots.ProgramBot;
import io.gridcade.dojo.standings.GameReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;

/**
 * Plays bots against each other, by the same rules that people play by.
 *
 * @param <S> the game's state
 */
public final class Tournament<S> {
  /** What the names of the dojo's own bots begin with. No team's name can. */
  static final String HOUSE = "house:";

  private static final int MOST_TURNS = 1000;

  private final GameProvider<S> provider;
  private final Game<S> game;
  private final Protocol<S> protocol;
  private final Setup setup;
  private final BotRunner runner;

  /** Creates a tournament of a game that has a {@link Protocol}. */
  public Tournament(GameProvider<S> provider, Setup setup, BotRunner runner) {
    this.provider = provider;
    this.game = provider.game();
    this.protocol = provider.protocol().orElseThrow();
    this.setup = setup;
    this.runner = runner;
  }

  /** A team, and the folder that its bot is in. A house bot has no folder. */
  public record Entrant(String team, Optional<Path> folder) {
    /** The dojo's own bots. */
    public static final ImmutableList<Entrant> HOUSE_BOTS =
        Stream.of("random", "first-free", "perfect")
            .map(name -> new Entrant(HOUSE + name, Optional.empty()))
            .collect(toImmutableList());
  }

  String title() {
    return provider.title();
  }

  /**
   * Plays every ordered pair.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public List<GameReport> round(List<Entrant> entrants) {
    List<Callable<GameReport>> games = new ArrayList<>();
    for (Entrant first : entrants) {
      entrants.stream()
          .filter(second -> !second.equals(first))
          .forEach(second -> games.add(() -> play(first, second)));
    }
    ExecutorService pool = Workers.pool("dojo", BotRunner.SLOTS);
    try {
      return pool.invokeAll(games).stream()
          .map(com.google.common.util.concurrent.Futures::getUnchecked)
          .toList();
    } catch (InterruptedException e) {
      throw new CancellationException(e.toString());
    } finally {
      pool.shutdownNow();
    }
  }

  GameReport play(Entrant first, Entrant second) {
    ImmutableList<String> teams = ImmutableList.of(first.team, second.team);
    List<Bot<S>> bots = List.of(bot(first), bot(second));
    List<GameReport.Turn> turns = new ArrayList<>();
    Timeline<S> timeline = Timeline.from(game.start(setup));
    while (game.status(timeline.state()) instanceof Status.Waiting waiting
        && turns.size() < MOST_TURNS) {
      int seat = waiting.seat();
      S before = timeline.state();
      Optional<String> answer =
          bots.get(seat).choose(before, seat, Deadline.after(Duration.ofMillis(200)));
      BotRunner.Run run =
          bots.get(seat) instanceof ProgramBot<S> program
              ? program.last()
              : new BotRunner.Run(answer.orElse(""), "", 0, "", false);
      String fault = run.fault().isEmpty() && answer.isEmpty() ? "it printed nothing" : run.fault();
      try {
        timeline =
            answer.isPresent() ? timeline.play(game, new Move(seat, answer.get())) : timeline;
      } catch (BadInputException e) {
        fault = Strings.nullToEmpty(e.getMessage());
      }
      turns.add(
          new GameReport.Turn(
              seat,
              String.join(" ", protocol.arguments().apply(before)),
              run.printed(),
              run.complained(),
              run.millis(),
              provider.view(timeline.state()).describe(timeline.state())));
      if (!fault.isEmpty()) {
        String mend =
            (seat == 0 ? first : second).folder.map(folder -> Diagnosis.of(folder, run)).orElse("");
        return new GameReport(
            teams,
            1 - seat,
            true,
            teams.get(seat) + " forfeits: " + fault + mend,
            ImmutableList.copyOf(turns));
      }
    }
    Status.Over over =
        game.status(timeline.state()) instanceof Status.Over end
            ? end
            : new Status.Over(ImmutableSet.of(), "A draw, after " + MOST_TURNS + " moves.");
    return new GameReport(
        teams,
        over.winners().size() == 1 ? over.winners().asList().get(0) : GameReport.DRAW,
        false,
        over.summary(),
        ImmutableList.copyOf(turns));
  }

  private Bot<S> bot(Entrant entrant) {
    if (entrant.folder.isPresent()) {
      return new ProgramBot<>(runner, entrant.folder.get(), protocol);
    }
    Optional<Bot<S>> coach = Bundled.coach(provider);
    if (entrant.team.equals(HOUSE + "perfect")
        && provider.notation().isPresent()
        && coach.isPresent()) {
      return coach.get();
    }
    // Where moves are hidden there is no position to reason about, and chance is the best play.
    return (state, seat, stop) -> {
      List<String> answers = new ArrayList<>(protocol.answers());
      if (!entrant.team.equals(HOUSE + "first-free")) {
        Collections.shuffle(answers);
      }
      return answers.stream().filter(answer -> isLegal(state, new Move(seat, answer))).findFirst();
    };
  }

  private boolean isLegal(S state, Move move) {
    try {
      return !game.enqueue(state, move).equals(state);
    } catch (BadInputException e) {
      return false;
    }
  }
}
