package io.gridcade.ui;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Bot;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Rng;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.match.EventLoop;
import io.gridcade.match.Match;
import io.gridcade.match.Pilot;
import io.gridcade.match.Task;
import io.gridcade.match.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's time at one game: the match, its opponents and coach, and their view of it. */
final class Sitting<S> {
  /** Work that has taken this long is shown, and can be stopped. */
  static final Duration NOTICEABLE = Duration.ofMillis(300);

  final Match<S> match;
  final Setup setup;
  final Coach<S> coach;
  final Tally tally;
  View<S> view;

  private final EventLoop loop;
  private final Runnable onChange;
  private final ImmutableList<Seat<S>> seats;
  private final List<Task> tasks = new ArrayList<>();

  private Sitting(
      GameProvider<S> game,
      Setup setup,
      Timeline<S> timeline,
      Tally tally,
      EventLoop loop,
      Runnable onChange) {
    this.setup = setup;
    this.tally = tally;
    this.loop = loop;
    this.onChange = onChange;
    this.seats = game.seats(setup);
    this.match = new Match<>(game, timeline, seats.size(), loop);
    this.view = game.view(match.state());
    this.coach = new Coach<>(match, setup, loop, onChange);
    for (int seat = 0; seat < seats.size(); seat++) {
      Optional<Bot<S>> bot = seats.get(seat).bot();
      if (bot.isPresent()) {
        tasks.add(new Pilot<>(match, seat, bot.get(), loop));
      }
    }
    tasks.add(coach);
  }

  /** Sits down at a game, which is paused. */
  static <S> Sitting<S> at(Opening<S> opening, EventLoop loop, Runnable onChange) {
    return new Sitting<>(
            opening.game(), opening.setup(), opening.timeline(), new Tally(), loop, onChange)
        .listening();
  }

  private Sitting<S> listening() {
    tasks.add(match.listen(onChange));
    return this;
  }

  /** Leaves this game for a new one, paused, and keeps the tally. */
  Sitting<S> followedBy(Setup next) {
    Timeline<S> timeline = Timeline.from(game().game().start(next));
    if (match.status() instanceof Status.Over over) {
      tally.count(over);
    }
    leave();
    return new Sitting<>(game(), next, timeline, tally, loop, onChange).listening();
  }

  /** Returns this setup with the next seed, so that a seeded series repeats. */
  Setup nextSetup() {
    return setup.withSeed(new Rng(setup.seed()).next().bits());
  }

  void leave() {
    tasks.forEach(Task::cancel);
    match.interrupt();
  }

  GameProvider<S> game() {
    return match.provider();
  }

  boolean has(Trait trait) {
    return game().traits().contains(trait);
  }

  /** Returns the seats played from this keyboard, the one whose turn it is first. */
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

  int seat() {
    return ownSeats().isEmpty() ? 0 : ownSeats().get(0);
  }

  boolean isContest() {
    return seats.size() > 1;
  }

  String standing() {
    boolean alone = ownSeats().size() == 1 && seats.size() == 2;
    return tally.describe(
        seats.stream()
            .map(seat -> !alone ? seat.name() : seat.bot().isEmpty() ? "You" : "Computer")
            .toList(),
        match.status());
  }

  boolean isOver() {
    return match.status() instanceof Status.Over;
  }

  long score() {
    return game().game().score(match.state(), seat());
  }

  /** Returns the name under which scores with these options are compared. */
  String table() {
    return game().id() + setup.classic() + setup.options();
  }

  boolean fits(Size window) {
    return Chrome.inside(window).holds(view.minimumSize(match.state()));
  }

  /** Returns whether the game has not begun, so that nothing is lost by setting it up again. */
  boolean isUntouched() {
    return match.timeline().tick() == 0 && match.status() instanceof Status.Waiting;
  }

  Optional<Long> secondsBusy() {
    return match.busyFor().filter(time -> time.compareTo(NOTICEABLE) >= 0).map(Duration::toSeconds);
  }
}
