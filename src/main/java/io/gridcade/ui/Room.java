package io.gridcade.ui;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Contest;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.match.FileAccess;
import io.gridcade.match.Match;
import io.gridcade.match.Pilot;
import io.gridcade.match.Task;
import io.gridcade.match.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** People who play rounds of one game against each other, and the table of their results. */
final class Room<S> implements Hall.Exhibit {
  private static final Duration GATHERING = Duration.ofSeconds(8);
  private static final Duration LAST_LOOK = Duration.ofSeconds(2);
  private static final Size WINDOW = new Size(80, 22);

  final GameProvider<S> game;
  final Contest contest;
  final String code;
  final boolean isPrivate;

  private final Arcade arcade;
  private final Hall hall;
  private final List<Member> members = new ArrayList<>();
  private final List<Task> roundTasks = new ArrayList<>();
  private final Task listing;
  private int seats;
  private int rounds;
  private @Nullable Match<S> match;
  private Task timer = Task.NONE;
  private OptionalLong startsAt = OptionalLong.empty();
  private String news = "";

  /** A person in the room. */
  static final class Member {
    final Player player;
    final Runnable onChange;
    int wins;
    long points;
    boolean ready;

    /** In the round being played, or -1 for someone who is waiting for the next. */
    int seat = -1;

    Member(Player player, Runnable onChange) {
      this.player = player;
      this.onChange = onChange;
    }
  }

  Room(Arcade arcade, Hall hall, GameProvider<S> game, String code, boolean isPrivate) {
    this.arcade = arcade;
    this.hall = hall;
    this.game = game;
    this.code = code;
    this.isPrivate = isPrivate;
    this.contest = game.contest().orElseThrow();
    this.seats = contest.usualSeats();
    this.listing = isPrivate ? Task.NONE : hall.exhibit(this);
  }

  boolean welcomes(GameProvider<?> wanted) {
    return !isPrivate && game.id().equals(wanted.id()) && members.size() < contest.mostSeats();
  }

  List<Member> members() {
    return Collections.unmodifiableList(members);
  }

  Optional<Match<S>> round() {
    return Optional.ofNullable(match);
  }

  int seats() {
    return Math.max(seats, members.size());
  }

  /** Returns how the last round ended. */
  String news() {
    return news;
  }

  OptionalLong secondsToStart() {
    return startsAt.stream()
        .map(time -> Duration.ofNanos(time - arcade.loop().now() - 1).toSeconds() + 1)
        .findFirst();
  }

  boolean hasEnoughPeople() {
    return contest.botsFill() || members.size() == seats();
  }

  void join(Member member) {
    if (members.size() == contest.mostSeats()) {
      throw new BadInputException("Sorry, room " + code + " is full");
    }
    members.add(member);
    gather();
  }

  void leave(Member member) {
    members.remove(member);
    if (members.isEmpty()) {
      endRound("");
      timer.cancel();
      listing.cancel();
      hall.close(this);
    } else if (match != null && member.seat >= 0 && contest.botsFill()) {
      seatBot(match, member.seat);
    } else if (match != null && member.seat >= 0) {
      endRound(member.player.name() + " left.");
    } else {
      gather();
    }
  }

  void changeSeats(int change) {
    seats = Ints.constrainToRange(seats() + change, 2, contest.mostSeats());
    gather();
  }

  void ready(Member member) {
    member.ready = !member.ready;
    gather();
  }

  /** Starts a round if all are ready. An open room, or one that has played, starts by the clock. */
  private void gather() {
    if (match == null && !members.isEmpty()) {
      if (!hasEnoughPeople()) {
        timer.cancel();
        startsAt = OptionalLong.empty();
      } else if (members.stream().allMatch(member -> member.ready)) {
        startRound();
      } else if (startsAt.isEmpty() && (!isPrivate || rounds > 0)) {
        startsAt = OptionalLong.of(arcade.loop().now() + GATHERING.toNanos());
        timer = arcade.loop().after(GATHERING, this::startRound);
      }
    }
    changed();
  }

  private void startRound() {
    timer.cancel();
    startsAt = OptionalLong.empty();
    Setup setup =
        new GameRequest(
                game,
                GameRequest.Kind.USUAL,
                contest.options().apply(seats()),
                OptionalLong.empty(),
                true)
            .setup(
                members.get(0).player.settings().untouched(),
                FileAccess.NONE,
                WINDOW,
                arcade.seeds().getAsLong());
    Match<S> round = arcade.match(game, Timeline.from(game.game().start(setup)), seats());
    match = round;
    for (int i = 0; i < seats(); i++) {
      // Seats go round, so that no one always moves first.
      int seat = (i + rounds) % seats();
      if (i < members.size()) {
        members.get(i).seat = seat;
      } else {
        seatBot(round, seat);
      }
    }
    rounds++;
    Task[] subscription = {Task.NONE};
    subscription[0] =
        round.listen(
            () -> {
              if (round.status() instanceof Status.Over || round.failure().isPresent()) {
                subscription[0].cancel();
                score(round);
              }
              changed();
            });
    roundTasks.add(subscription[0]);
    round.resume();
  }

  private void seatBot(Match<S> round, int seat) {
    game.coach().ifPresent(bot -> roundTasks.add(new Pilot<>(round, seat, bot, arcade.loop())));
  }

  private void score(Match<S> round) {
    String result = round.failure().orElse("");
    if (round.status() instanceof Status.Over over) {
      result = over.summary();
      for (Member member : members) {
        if (member.seat >= 0) {
          member.points += game.game().score(round.state(), member.seat);
          member.wins += over.winners().contains(member.seat) ? 1 : 0;
          result =
              over.winners().contains(member.seat)
                  ? member.player.name() + " wins round " + rounds + "."
                  : result;
        }
      }
    }
    String told = result;
    roundTasks.add(arcade.loop().after(LAST_LOOK, () -> endRound(told)));
  }

  private void endRound(String result) {
    roundTasks.forEach(Task::cancel);
    roundTasks.clear();
    round().ifPresent(Match::interrupt);
    match = null;
    news = result;
    for (Member member : members) {
      member.seat = -1;
      member.ready = false;
    }
    gather();
  }

  private void changed() {
    members.forEach(member -> member.onChange.run());
  }

  @Override
  public String players() {
    return members.stream().map(member -> member.player.name()).collect(joining(", "));
  }

  @Override
  public Optional<Match<?>> match() {
    return members.stream().allMatch(member -> member.player.isWatchable())
        ? Optional.ofNullable(match)
        : Optional.empty();
  }
}
