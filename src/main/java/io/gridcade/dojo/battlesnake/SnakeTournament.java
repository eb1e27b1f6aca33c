package io.gridcade.dojo.battlesnake;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Ticker;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Size;
import io.gridcade.battlesnake.Position;
import io.gridcade.battlesnake.rules.Rules;
import io.gridcade.battlesnake.rules.Ruleset;
import io.gridcade.battlesnake.search.House;
import io.gridcade.dojo.bots.BotRunner;
import io.gridcade.dojo.bots.BotServer;
import io.gridcade.dojo.bots.Entrant;
import io.gridcade.dojo.referee.Schedule;
import io.gridcade.dojo.referee.Tournament;
import io.gridcade.dojo.standings.GameReport;
import io.gridcade.dojo.standings.Placing;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A dojo's Battlesnake: teams are drawn into groups, and each server runs only while its group
 * plays.
 */
public final class SnakeTournament implements Tournament {
  private static final Rules RULES = Rules.usual(Ruleset.STANDARD, new Size(11, 11));
  private static final Duration HOUSE_TIME = Duration.ofMillis(5);
  private static final Duration TRIAL_MOVE = Duration.ofMillis(500);
  private static final int TRIAL_TURNS = 30;

  private final GameProvider<Position> provider;
  private final BotRunner runner;
  private final Optional<Duration> moveTime;
  private final int cores = BotRunner.SLOTS;
  private final Broadcast broadcast = new Broadcast(Ticker.systemTicker());

  /** A round takes all of these but one, so that many uploads cannot hold it up. */
  private final Semaphore trials = new Semaphore(cores, true);

  /** Creates a tournament. With no move time, each round has the longest that fits. */
  public SnakeTournament(
      GameProvider<Position> provider, BotRunner runner, Optional<Duration> moveTime) {
    runner.checkServers();
    this.provider = provider;
    this.runner = runner;
    this.moveTime = moveTime;
  }

  public Broadcast broadcast() {
    return broadcast;
  }

  @Override
  public GameProvider<Position> game() {
    return provider;
  }

  @Override
  public String program() {
    return BotServer.PROGRAM;
  }

  /** The last paragraph is of other rulesets. */
  @Override
  public List<String> rules() {
    return provider.instructions().lines().limit(2).toList();
  }

  @Override
  public List<String> protocol() {
    return List.of(
        "A bot is a folder with a program called start in it: an ordinary Battlesnake web server"
            + " that listens on $PORT. It has no network, so bring its libraries in the folder.",
        "GET / answers with a JSON object. Each turn, POST /move brings the board as JSON, and the"
            + " bot answers {\"move\": \"up\"}, or down, left or right. (0, 0) is the bottom left."
            + " POST /start and /end can be ignored.",
        "The request's game.timeout is its time, which is shorter the more teams there are. A late"
            + " or bad answer repeats its last move.",
        "Each round draws groups of up to "
            + RoundPlan.MOST_SEATS
            + " for standard games on 11 by 11. A snake takes 3 points from each that it outlasts,"
            + " and 1 from each that it ties with. After "
            + RoundPlan.LAST_TURN
            + " turns the longer snake is ahead.");
  }

  @Override
  public ImmutableList<Entrant> houseBots() {
    return Stream.of(House.values())
        .map(bot -> Entrant.house(Ascii.toLowerCase(bot.name())))
        .collect(toImmutableList());
  }

  @Override
  public String forecast(int entrants) {
    return entrants < 2 ? "" : RoundPlan.of(entrants, cores, moveTime).describe();
  }

  private Competitor competitor(Entrant entrant) {
    return new Competitor(entrant, () -> runner, HOUSE_TIME);
  }

  @Override
  public void check(Entrant entrant) {
    try (Competitor bot = competitor(entrant)) {
      bot.checkReady();
    }
  }

  @Override
  public List<String> trial(Entrant entrant, int entrants) {
    trials.acquireUninterruptibly();
    try (Competitor bot = competitor(entrant);
        Competitor house = competitor(Entrant.house("random"))) {
      Optional<String> absence = bot.open();
      if (absence.isPresent()) {
        return Stream.concat(
                Stream.of("Trial: " + bot.name() + " does not start: " + absence.get()),
                bot.output().lines().map(line -> "Printed: " + line))
            .toList();
      }
      GameReport game =
          new Referee(provider, RULES, moveTime.orElse(TRIAL_MOVE), TRIAL_TURNS, false)
              .play(List.of(bot, house), new SecureRandom().nextLong(), position -> {});
      Placing own = game.seats().get(0);
      return Stream.concat(
              Stream.of(
                  "Trial against "
                      + house.name()
                      + ": "
                      + (own.place() > 1 ? "lost" : game.winner().isPresent() ? "won" : "drawn")
                      + (own.cause().isEmpty() ? "" : ", by " + own.cause())
                      + ". "
                      + game.reason(),
                  "Of its "
                      + own.moves()
                      + " answers, "
                      + own.late()
                      + " were late or bad, and the slowest took "
                      + own.slowest()
                      + " ms.",
                  timeInRound(own.slowest(), entrants)),
              own.log().lines().filter(line -> own.late() > 0))
          .toList();
    } finally {
      trials.release();
    }
  }

  /** A trial gives more time than a round does, since the bot's code is still cold. */
  private String timeInRound(long slowest, int entrants) {
    long allowed = RoundPlan.of(entrants, cores, moveTime).moveTime().toMillis();
    return "A round now allows "
        + allowed
        + " ms a move"
        + (slowest > allowed ? ", so that answer would be late." : ".")
        + (moveTime.isEmpty() ? " That falls as teams join; read it from game.timeout." : "");
  }

  @Override
  public List<GameReport> round(List<Entrant> entrants, Consumer<Schedule.Progress> onProgress) {
    RoundPlan plan = RoundPlan.of(entrants.size(), cores, moveTime);
    Referee referee = new Referee(provider, RULES, plan.moveTime(), RoundPlan.LAST_TURN, true);
    SecureRandom random = new SecureRandom();
    List<List<Competitor>> groups =
        IntStream.range(0, plan.draws())
            .boxed()
            .flatMap(draw -> draw(entrants, plan, random).stream())
            .toList();
    long[] seeds = random.longs(groups.size()).toArray();
    AtomicIntegerArray played = new AtomicIntegerArray(groups.size());
    trials.acquireUninterruptibly(cores - 1);
    try {
      broadcast.clear();
      return Schedule.play(
          plan.games(),
          index -> {
            List<Competitor> group = groups.get(index / 2);
            GameReport report =
                referee.play(
                    index % 2 == 0 ? group : Lists.reverse(group),
                    seeds[index / 2],
                    broadcast.newGame());
            if (played.incrementAndGet(index / 2) == 2) {
              group.forEach(Competitor::close);
            }
            return report;
          },
          onProgress);
    } finally {
      trials.release(cores - 1);
      broadcast.dropUnfinished();
      groups.forEach(group -> group.forEach(Competitor::close));
    }
  }

  /** Spare house bots fill the groups evenly, so that every team has as many points to play for. */
  private List<List<Competitor>> draw(List<Entrant> entrants, RoundPlan plan, SecureRandom random) {
    List<Entrant> all = new ArrayList<>(entrants);
    Collections.shuffle(all, random);
    while (all.size() < plan.groups() * plan.seats()) {
      all.add(Entrant.house("greedy " + (all.size() - entrants.size() + 2)));
    }
    return IntStream.range(0, plan.groups())
        .mapToObj(
            group ->
                IntStream.range(0, plan.seats())
                    .mapToObj(seat -> competitor(all.get(seat * plan.groups() + group)))
                    .toList())
        .toList();
  }
}
