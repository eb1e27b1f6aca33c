package io.gridcade.arcade.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.gridcade.api.Bot;
import io.gridcade.api.Seat;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.BotDriver;
import io.gridcade.core.match.Coach;
import io.gridcade.core.match.Match;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One game while it is open: its match, and everything that listens to that. */
final class RunningGame<S> {
  /** Loading the database must not delay the first frame. */
  private static final Duration SCORES_DELAY = Duration.ofMillis(20);

  final GameSnapshot<S> origin;
  final Match<S> match;
  final Coach<S> coach;
  final Autosaver<S> autosaver;
  final ImmutableList<Seat<S>> seats;

  private final Arcade arcade;
  private final Player player;
  private final Runnable onChange;
  private final List<Task> tasks = new ArrayList<>();

  private String table = "";
  private long best;
  private Task reading = Task.NONE;

  /** Opens a game, paused. */
  RunningGame(GameSnapshot<S> origin, Arcade arcade, Player player, Runnable onChange) {
    this.origin = origin;
    this.arcade = arcade;
    this.player = player;
    this.onChange = onChange;
    this.seats = origin.game().seats(origin.setup());
    int firstPerson = Math.max(0, Iterables.indexOf(seats, seat -> seat.bot().isEmpty()));
    this.match = arcade.match(origin.game(), origin.timeline(), seats.size());
    match.inherit(origin.turns());
    this.coach = new Coach<>(match, origin.setup(), arcade.loop(), onChange);
    this.autosaver = new Autosaver<>(arcade, player, origin, match, firstPerson);
    for (int seat = 0; seat < seats.size(); seat++) {
      Optional<Bot<S>> bot = seats.get(seat).bot();
      if (bot.isPresent()) {
        tasks.add(new BotDriver<>(match, seat, bot.get(), arcade.loop()));
      }
    }
    Collections.addAll(tasks, coach, match.listen(this::findTable), match.listen(onChange));
    findTable();
  }

  /** Returns the best ranked score known in this game's table, this game included. */
  long best() {
    return best;
  }

  ImmutableList<Integer> ownSeats() {
    List<Integer> own = new ArrayList<>();
    for (int seat = 0; seat < seats.size(); seat++) {
      if (seats.get(seat).bot().isEmpty()) {
        own.add(
            match.status() instanceof Status.Waiting waiting && waiting.seat() == seat
                ? 0
                : own.size(),
            seat);
      }
    }
    return ImmutableList.copyOf(own);
  }

  void close(boolean isReplaced) {
    reading.cancel();
    tasks.forEach(Task::cancel);
    autosaver.leave(isReplaced);
    match.interrupt();
  }

  /** A game's table can change as it is played, as when the size of its board is chosen. */
  private void findTable() {
    if (origin.game().traits().contains(Trait.SANDBOX) || seats.size() > 1) {
      return;
    }
    // Naming the table at every tick would be a good part of a tick's cost.
    String variant =
        table.isEmpty() || !(match.status() instanceof Status.Running)
            ? origin.variant(match.state())
            : table;
    if (!variant.equals(table)) {
      table = variant;
      best = player.best(origin.game().id(), table);
      reading.cancel();
      reading = arcade.loop().after(SCORES_DELAY, this::readBest);
    }
    if (!autosaver.isAssisted()) {
      noteScore(origin.game().game().score(match.state(), 0));
    }
  }

  private void noteScore(long score) {
    if (score > best) {
      best = score;
      player.noteScore(origin.game().id(), table, score);
    }
  }

  private void readBest() {
    String game = origin.game().id();
    reading =
        arcade
            .loop()
            .await(player.scores().top(game, table, 1))
            .start(
                top -> {
                  top.stream()
                      .filter(entry -> entry.rank() > 0)
                      .forEach(entry -> noteScore(entry.score()));
                  onChange.run();
                },
                failure -> Failures.report("Reading scores", failure));
  }
}
