package io.gridcade.games.snake;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Direction;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Rng;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.games.snake.SnakeState.Phase;
import io.gridcade.games.snake.SnakeState.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The rules of Snake, for one player or several. */
final class SnakeGame implements Game<SnakeState> {
  static final int MOST_PLAYERS = 8;
  static final int LONGEST_CONTEST = 1500;

  private static final int COUNTDOWN_MILLIS = 3000;

  static String side(int seat) {
    return "Snake " + (seat + 1);
  }

  @Override
  public SnakeState start(Setup setup) {
    boolean wraps = setup.option("edges").equals("wrap");
    Size size =
        setup.option("size").equals("fit")
            ? SnakeView.boardThatFits(setup.window())
            : Size.parse(setup.option("size"));
    Board open = new Board(size.width(), size.height(), wraps, ImmutableSet.of());
    Maze maze =
        setup
            .file("maze")
            .map(text -> Maze.parse(setup.option("maze"), text, wraps))
            .orElse(new Maze(open, Openings.usualStart(open, setup.classic())));
    Speed speed = Speed.named(setup.option("speed"));
    int tick = setup.option("tick").isEmpty() ? speed.tickMillis : setup.number("tick");
    int players = setup.number("players");
    Rules rules =
        new Rules(setup.classic() && players == 1, tick, speed == Speed.RISING, maze.start());
    return players == 1
        ? Openings.alone(rules, maze.board(), 0, new Rng(setup.seed()))
        : Openings.contest(
            rules, maze.board(), players, COUNTDOWN_MILLIS / tick, new Rng(setup.seed()));
  }

  @Override
  public SnakeState enqueue(SnakeState state, Move move) {
    Direction direction = Direction.parse(move.tidy());
    if (move.seat() < 0 || move.seat() >= state.snakes().size()) {
      throw new BadInputException("there is no such snake");
    }
    Snake snake = state.snakes().get(move.seat());
    if (state.phase() == Phase.READY || state.clock() < 0) {
      // A snake that has not moved yet has no way back, so it faces whichever way it is told.
      return state.with(Phase.PLAYING, move.seat(), Snake.hatch(snake.head(), direction));
    }
    return state.phase() == Phase.PLAYING
        ? state.with(Phase.PLAYING, move.seat(), snake.turn(direction))
        : state;
  }

  @Override
  public SnakeState next(SnakeState state) {
    return switch (state.phase()) {
      case PLAYING -> crawl(state);
      case ENDED ->
          state.rules().classic()
              ? Openings.alone(state.rules(), state.board(), (int) score(state, 0), state.rng())
              : state;
      case READY, FULL -> state;
    };
  }

  /** Moves all snakes at once. Each one's fate depends on where the others aim, never on order. */
  private static SnakeState crawl(SnakeState state) {
    ImmutableList<Snake> snakes = state.snakes();
    ImmutableIntArray apples = state.apples();
    if (state.clock() >= 0) {
      List<Snake> steered = new ArrayList<>(Lists.transform(snakes, Snake::steer));
      ImmutableList.Builder<Snake> moved = ImmutableList.builder();
      for (int seat = 0; seat < steered.size(); seat++) {
        Snake snake = steered.get(seat);
        int target = target(state, snake);
        boolean lives = snake.alive() && survives(state, steered, seat);
        moved.add(lives ? snake.advance(target, state.apples().contains(target)) : snake.die());
        if (lives && apples.contains(target)) {
          apples = ImmutableIntArray.copyOf(apples.stream().filter(apple -> apple != target));
        }
      }
      snakes = moved.build();
    }
    int clock = state.isContest() ? state.clock() + 1 : 0;
    boolean ended = living(snakes).size() < Math.min(2, snakes.size()) || clock == LONGEST_CONTEST;
    return Openings.stock(
        new SnakeState(
            state.rules(),
            state.board(),
            ended ? Phase.ENDED : Phase.PLAYING,
            clock,
            snakes,
            apples,
            state.best(),
            state.rng()));
  }

  private static int target(SnakeState state, Snake snake) {
    return state.board().step(snake.head(), snake.heading());
  }

  private static boolean survives(SnakeState state, List<Snake> snakes, int seat) {
    int target = target(state, snakes.get(seat));
    for (int other = 0; other < snakes.size(); other++) {
      Snake snake = snakes.get(other);
      int theirs = target(state, snake);
      boolean meets =
          other != seat
              && (theirs == target
                  || (snake.head() == target && theirs == snakes.get(seat).head()));
      if (snake.alive()
          && (meets || snake.staying(state.apples().contains(theirs)).contains(target))) {
        return false;
      }
    }
    return state.board().isOpen(target);
  }

  private static List<Integer> living(List<Snake> snakes) {
    List<Integer> seats = new ArrayList<>();
    for (int seat = 0; seat < snakes.size(); seat++) {
      if (snakes.get(seat).alive()) {
        seats.add(seat);
      }
    }
    return seats;
  }

  @Override
  public Status status(SnakeState state) {
    Rules rules = state.rules();
    int apples = 0;
    for (Snake snake : state.snakes()) {
      apples = Math.max(apples, snake.applesEaten());
    }
    Status running =
        new Status.Running(
            Duration.ofMillis(
                rules.rising() ? Speed.risen(rules.tickMillis(), apples) : rules.tickMillis()));
    return switch (state.phase()) {
      case READY -> new Status.Waiting(0);
      case PLAYING -> running;
      case ENDED -> rules.classic() ? running : state.isContest() ? result(state) : crash(state);
      case FULL ->
          state.isContest()
              ? result(state)
              : new Status.Over(ImmutableSet.of(0), "You filled the board.");
    };
  }

  private static Status crash(SnakeState state) {
    return new Status.Over(
        ImmutableSet.of(),
        state.board().isOpen(target(state, state.snake()))
            ? "You ran into yourself."
            : "You hit the wall.");
  }

  /** The last snake alive wins, or the longest if time runs out. */
  private static Status result(SnakeState state) {
    List<Integer> living = living(state.snakes());
    int longest =
        living.stream().mapToInt(seat -> state.snakes().get(seat).length()).max().orElse(0);
    List<Integer> best =
        living.stream().filter(seat -> state.snakes().get(seat).length() == longest).toList();
    return best.size() == 1
        ? new Status.Over(ImmutableSet.copyOf(best), side(best.get(0)) + " wins.")
        : new Status.Over(ImmutableSet.of(), "A draw.");
  }

  @Override
  public boolean isOut(SnakeState state, int seat) {
    return state.isContest() && !state.snakes().get(seat).alive();
  }

  @Override
  public long score(SnakeState state, int seat) {
    return Math.max(state.best(), state.snakes().get(seat).applesEaten());
  }

  @Override
  public String encode(SnakeState state) {
    return SnakeCodec.encode(state);
  }

  @Override
  public SnakeState decode(String text) {
    return SnakeCodec.decode(text);
  }
}
