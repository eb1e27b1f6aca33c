package io.gridcade.arcade.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.gridcade.api.Bot;
import io.gridcade.api.CarriedOptions;
import io.gridcade.api.Seat;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.Coach;
import io.gridcade.core.match.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One game while it is open: its match, and everything that listens to that. */
final class RunningGame<S> {
  final GameSnapshot<S> origin;
  final Match<S> match;
  final Coach<S> coach;
  final Autosaver<S> autosaver;
  final Ranking<S> ranking;
  final ImmutableList<Seat<S>> seats;

  private final Player player;
  private final List<Task> tasks = new ArrayList<>();

  /** Opens a game, paused. */
  RunningGame(GameSnapshot<S> origin, Arcade arcade, Player player, Runnable onChange) {
    this.origin = origin;
    this.player = player;
    this.seats = origin.game().seats(origin.setup());
    int firstPerson = Math.max(0, Iterables.indexOf(seats, seat -> seat.bot().isEmpty()));
    this.match = arcade.match(origin.game(), origin.timeline(), seats.size());
    match.inherit(origin.turns());
    this.coach = new Coach<>(match, origin.setup(), arcade.loop(), onChange);
    this.autosaver = new Autosaver<>(arcade, player, origin, match, firstPerson);
    this.ranking = new Ranking<>(origin, match, autosaver, arcade, player, onChange);
    for (int seat = 0; seat < seats.size(); seat++) {
      Optional<Bot<S>> bot = seats.get(seat).bot();
      if (bot.isPresent()) {
        coach.oppose(seat, bot.get());
      }
    }
    if (!origin.game().traits().contains(Trait.SANDBOX) && seats.size() == 1) {
      Collections.addAll(tasks, match.listen(ranking::matchChanged), ranking::close);
      ranking.matchChanged();
    }
    Collections.addAll(tasks, coach, match.listen(this::keepProgress), match.listen(onChange));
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

  String standing(Tally tally) {
    boolean alone = ownSeats().size() == 1 && seats.size() == 2;
    return tally.describe(
        seats.stream()
            .map(seat -> !alone ? seat.name() : seat.bot().isEmpty() ? "You" : "Computer")
            .toList(),
        match.status());
  }

  void close(boolean isReplaced) {
    tasks.forEach(Task::cancel);
    autosaver.leave(isReplaced);
    match.interrupt();
  }

  /** Only what has changed since the game was opened is kept, or a flag would become a setting. */
  @SuppressWarnings("unchecked") // A provider has one type of state.
  private void keepProgress() {
    if (origin.game() instanceof CarriedOptions<?> carrier
        && !(match.status() instanceof Status.Running)) {
      CarriedOptions<S> typed = (CarriedOptions<S>) carrier;
      typed
          .kept(match.state())
          .forEach(
              (name, value) -> {
                String key = origin.game().id() + "." + name;
                boolean hasMoved =
                    !value.equals(typed.kept(origin.timeline().state()).get(name))
                        || match.status() instanceof Status.Over;
                if (hasMoved && !value.equals(player.settings().get(key))) {
                  player.change(key, value);
                }
              });
    }
  }
}
