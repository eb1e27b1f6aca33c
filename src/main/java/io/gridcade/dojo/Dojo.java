package io.gridcade.dojo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.api.BadInputException;
import io.gridcade.core.loop.Failures;
import io.gridcade.dojo.standings.DojoDatabase;
import io.gridcade.dojo.standings.GameReport;
import io.gridcade.dojo.standings.Leaderboard;
import io.gridcade.store.files.FolderLock;
import io.gridcade.store.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A running dojo: it plays a round whenever its clock says, and counts each round whole or not at
 * all. Any thread may use it.
 */
public final class Dojo implements AutoCloseable {
  private static final String DUE = "due";
  private static final String PAUSED = "paused-with";
  private static final String NOT_PAUSED = "-1";

  private final FolderLock lock;
  private final DojoDatabase database;
  private final Tournament<?> tournament;
  private final Plan plan;
  private final Teams teams;
  private final String organiserKey;
  private final Thread thread = new Thread(this::run, "rounds");
  private Consumer<List<String>> onRound = lines -> {};
  private volatile View view;

  /** When the next round is due, in milliseconds since 1970. */
  private volatile long due;

  /** While paused, the milliseconds that were left; otherwise -1. */
  private volatile long pausedWith;

  private volatile boolean playing;

  /** What the organiser asked for. */
  public record Plan(Duration round, int rounds, boolean openUploads, boolean houseBots) {}

  /** What has been played, as of the last change. */
  private record View(ImmutableList<DojoDatabase.Played> games, int rounds, Leaderboard board) {}

  /** Opens the dojo that is kept in a folder, or a new one. Its clock waits for {@link #start}. */
  public Dojo(Path folder, Tournament<?> tournament, Plan plan) {
    try {
      Files.setPosixFilePermissions(
          Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
      this.lock = new FolderLock(folder);
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + TextFiles.reason(e), e);
    }
    this.database = new DojoDatabase(folder.resolve("dojo.db"));
    this.tournament = tournament;
    this.plan = plan;
    this.teams =
        new Teams(database, folder.resolve("uploads"), tournament, plan.openUploads, this::refresh);
    this.organiserKey = database.fact("organiser-key", Teams.newSecret(12));
    this.due = Math.min(Long.parseLong(database.fact(DUE, Long.toString(nextDue()))), nextDue());
    this.pausedWith = Long.parseLong(database.fact(PAUSED, NOT_PAUSED));
    this.view = look();
  }

  /** Starts the clock, and passes on the leaderboard after each round. */
  public void start(Consumer<List<String>> afterRound) {
    onRound = afterRound;
    thread.start();
  }

  public Teams teams() {
    return teams;
  }

  public String organiserKey() {
    return organiserKey;
  }

  /**
   * Carries out an order of the organiser's: round, pause, resume, or remove with a team's name.
   *
   * @throws Teams.NotAllowed unless the key is right
   */
  public synchronized void obey(String key, String order, String team) {
    Teams.demand(
        organiserKey, key, "that needs the organiser's key: send it as the header Organiser-Key");
    switch (order) {
      case "round" -> {
        if (playing || isOver() || !hasTeams()) {
          throw new BadInputException(
              playing
                  ? "a round is being played"
                  : isOver() ? "all rounds have been played" : "a round needs two teams");
        }
        setClock(0, -1);
      }
      case "pause" -> setClock(due, millisLeft());
      case "resume" -> setClock(System.currentTimeMillis() + millisLeft(), -1);
      case "remove" -> teams.remove(team);
      default ->
          throw new BadInputException(
              BadInputException.quote(order) + " is not one of round, pause, resume, remove");
    }
    refresh();
  }

  private synchronized void setClock(long newDue, long newPausedWith) {
    count(newDue, newPausedWith, List.of());
  }

  private synchronized void count(long newDue, long newPausedWith, List<GameReport> games) {
    database.update(
        Map.of(DUE, Long.toString(newDue), PAUSED, Long.toString(newPausedWith)),
        view.rounds + 1,
        games);
    due = newDue;
    pausedWith = newPausedWith;
    refresh();
    notifyAll();
  }

  private void run() {
    try {
      while (true) {
        List<GameReport> games = tournament.round(awaitRound());
        synchronized (this) {
          playing = false;
          count(nextDue(), pausedWith < 0 ? -1 : plan.round.toMillis(), games);
        }
        onRound.accept(lines());
      }
    } catch (InterruptedException | CancellationException e) {
      // The server is stopping. A round that was not counted is played again at the next start.
    } catch (RuntimeException e) {
      onRound.accept(List.of("The dojo has stopped: " + Failures.report("a round", e)));
    }
  }

  private synchronized List<Tournament.Entrant> awaitRound() throws InterruptedException {
    while (isOver() || pausedWith >= 0 || millisLeft() > 0 || !hasTeams()) {
      if (!isOver() && pausedWith < 0 && millisLeft() == 0) {
        // With no one to play, the round is put off and not spent.
        setClock(nextDue(), -1);
      }
      wait(isOver() || pausedWith >= 0 ? 0 : Math.max(1, millisLeft()));
    }
    playing = true;
    return entrants();
  }

  private boolean hasTeams() {
    return teams.entrants().size() >= (plan.houseBots ? 1 : 2);
  }

  private List<Tournament.Entrant> entrants() {
    return Stream.concat(
            teams.entrants().stream(),
            plan.houseBots ? Tournament.Entrant.HOUSE_BOTS.stream() : Stream.empty())
        .toList();
  }

  private synchronized void refresh() {
    view = look();
  }

  private View look() {
    ImmutableList<DojoDatabase.Played> games = database.games();
    int rounds = games.isEmpty() ? 0 : games.get(games.size() - 1).round();
    List<List<GameReport>> byRound =
        IntStream.rangeClosed(1, rounds)
            .mapToObj(
                round ->
                    games.stream()
                        .filter(game -> game.round() == round)
                        .map(DojoDatabase.Played::report)
                        .toList())
            .toList();
    return new View(
        games,
        rounds,
        Leaderboard.of(entrants().stream().map(Tournament.Entrant::team).toList(), byRound));
  }

  private long nextDue() {
    return System.currentTimeMillis() + plan.round.toMillis();
  }

  private long millisLeft() {
    return pausedWith >= 0 ? pausedWith : Math.max(0, due - System.currentTimeMillis());
  }

  private boolean isOver() {
    return view.rounds >= plan.rounds;
  }

  private String headline() {
    long seconds = (millisLeft() + 999) / 1000;
    String round = "Round " + (view.rounds + 1) + " of " + plan.rounds;
    if (isOver() || playing) {
      return playing ? round + " is being played" : "Final standings";
    }
    return String.format(
        Locale.ROOT,
        "%s in %d:%02d%s",
        round,
        seconds / 60,
        seconds % 60,
        pausedWith >= 0 ? ", paused" : "");
  }

  /** Returns the countdown and the leaderboard as text. It never waits. */
  public List<String> lines() {
    return ImmutableList.<String>builder()
        .add(tournament.title() + ": " + headline(), "")
        .addAll(view.board.lines())
        .build();
  }

  /** Returns the same for JSON. */
  public Map<String, Object> fields() {
    View now = view;
    return ImmutableMap.of(
        "game",
        tournament.title(),
        "headline",
        headline(),
        "state",
        isOver() ? "over" : playing ? "playing" : pausedWith >= 0 ? "paused" : "waiting",
        "rounds_played",
        now.rounds,
        "rounds",
        plan.rounds,
        "seconds_left",
        (millisLeft() + 999) / 1000,
        "teams",
        now.board.rows().stream()
            .map(
                row ->
                    ImmutableMap.<String, Object>builder()
                        .putAll(row.standing().fields())
                        .put("by_round", row.byRound())
                        .put("against", row.against())
                        .buildOrThrow())
            .toList());
  }

  /** Returns the games that have been counted, without their turns. */
  public ImmutableList<DojoDatabase.Played> games() {
    return view.games;
  }

  public ImmutableList<GameReport.Turn> turns(long game) {
    return database.turns(game);
  }

  @Override
  public void close() {
    thread.interrupt();
    Uninterruptibles.joinUninterruptibly(thread);
    database.close();
    lock.close();
  }
}
