package io.gridcade.arcade.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.gridcade.api.Bot;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Seat;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.core.loop.EventLoop;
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

/** A player's time at one game: the match, its opponents and coach, and their view of it. */
public final class ActiveGame<S> {
  /** Work that has taken this long is shown, and can be stopped. */
  public static final Duration NOTICEABLE = Duration.ofMillis(300);

  public final GameSnapshot<S> opening;
  public final Match<S> match;
  public final Coach<S> coach;
  public final Autosaver<S> autosaver;
  public View<S> view;

  private final Arcade arcade;
  private final Player player;
  private final Tally tally;
  private final Runnable onChange;
  private final ImmutableList<Seat<S>> seats;
  private final List<Task> tasks = new ArrayList<>();
  private String tableAsked = "";

  /** Sits down at a game, which is paused. */
  public ActiveGame(
      GameSnapshot<S> opening, Arcade arcade, Player player, Tally tally, Runnable onChange) {
    EventLoop loop = arcade.loop();
    tasks.add(arcade.admission().admit(opening.game(), opening.timeline().state()));
    this.opening = opening;
    this.arcade = arcade;
    this.player = player;
    this.tally = tally;
    this.onChange = onChange;
    this.seats = opening.game().seats(opening.setup());
    this.match = arcade.match(opening.game(), opening.timeline(), seats.size());
    match.inherit(opening.undoable());
    this.view = game().view(match.state());
    this.coach = new Coach<>(match, opening.setup(), loop, onChange);
    this.autosaver =
        new Autosaver<>(
            arcade,
            player,
            opening,
            match,
            Math.max(0, Iterables.indexOf(seats, seat -> seat.bot().isEmpty())));
    for (int seat = 0; seat < seats.size(); seat++) {
      Optional<Bot<S>> bot = seats.get(seat).bot();
      if (bot.isPresent()) {
        tasks.add(new BotDriver<>(match, seat, bot.get(), loop));
      }
    }
    Collections.addAll(tasks, coach, autosaver, match.listen(onChange));
  }

  /** Leaves this game for a new one, paused, and keeps the tally. */
  public ActiveGame<S> followedBy(GameSnapshot<S> next) {
    if (match.status() instanceof Status.Over over) {
      tally.count(over);
    }
    autosaver.abandon();
    leave();
    return new ActiveGame<>(next, arcade, player, tally, onChange);
  }

  /** Returns the best ranked score in this game's table, this game included. */
  public long best() {
    String variant = opening.variant(match.state());
    if (!variant.equals(tableAsked) && !has(Trait.SANDBOX) && !isContest()) {
      tableAsked = variant;
      // Loading the database must not delay the first frame.
      tasks.add(
          arcade
              .loop()
              .after(
                  Duration.ofMillis(20),
                  () ->
                      tasks.add(
                          arcade
                              .loop()
                              .offload(
                                  () -> player.scores().top(game().id(), variant, 1),
                                  top -> {
                                    top.stream()
                                        .filter(entry -> entry.rank() > 0)
                                        .forEach(
                                            entry ->
                                                player.best(game().id(), variant, entry.score()));
                                    onChange.run();
                                  },
                                  failure -> Failures.report("Reading scores", failure)))));
    }
    return player.best(game().id(), variant, autosaver.isAssisted() ? 0 : score());
  }

  public void leave() {
    tasks.forEach(Task::cancel);
    tasks.clear();
    match.interrupt();
  }

  public GameProvider<S> game() {
    return match.provider();
  }

  public boolean has(Trait trait) {
    return game().traits().contains(trait);
  }

  /** Returns the seats played from this keyboard, the one whose turn it is first. */
  public ImmutableList<Integer> ownSeats() {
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

  public int seat() {
    return ownSeats().isEmpty() ? 0 : ownSeats().get(0);
  }

  public boolean isContest() {
    return seats.size() > 1;
  }

  public String standing() {
    boolean alone = ownSeats().size() == 1 && seats.size() == 2;
    return tally.describe(
        seats.stream()
            .map(seat -> !alone ? seat.name() : seat.bot().isEmpty() ? "You" : "Computer")
            .toList(),
        match.status());
  }

  public boolean isOver() {
    return match.status() instanceof Status.Over;
  }

  public long score() {
    return game().game().score(match.state(), seat());
  }

  public boolean fits(Size room) {
    return room.holds(view.minimumSize(match.state()));
  }

  /** Returns whether the game has not begun, so that nothing is lost by setting it up again. */
  public boolean isUntouched() {
    return opening.isNew()
        && opening.daily().isEmpty()
        && match.timeline().tick() == 0
        && !coach.isFlying()
        && match.status() instanceof Status.Waiting;
  }

  public Optional<Long> secondsBusy() {
    return match.busyFor().filter(time -> time.compareTo(NOTICEABLE) >= 0).map(Duration::toSeconds);
  }
}
