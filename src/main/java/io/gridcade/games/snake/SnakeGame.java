package io.gridcade.games.snake;

import com.google.common.collect.ImmutableSet;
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
import java.util.BitSet;

/** The rules of Snake. */
final class SnakeGame implements Game<SnakeState> {
  private static final int CLASSIC_ROW = 2;
  private static final int CLASSIC_SNAKE_COLUMN = 2;
  private static final int CLASSIC_APPLE_COLUMN = 16;

  @Override
  public SnakeState start(Setup setup) {
    Size size =
        setup.option("size").equals("fit")
            ? SnakeView.boardThatFits(setup.window())
            : Size.parse(setup.option("size"));
    Board board =
        new Board(
            size.width(), size.height(), setup.option("edges").equals("wrap"), ImmutableSet.of());
    int tick =
        setup.option("tick").isEmpty()
            ? Speed.named(setup.option("speed")).tickMillis
            : setup.number("tick");
    int start =
        setup.classic()
            ? board.cell(CLASSIC_SNAKE_COLUMN, CLASSIC_ROW)
            : board.cell(board.width() / 4, board.height() / 2);
    return hatch(new Rules(setup.classic(), tick, start), board, 0, new Rng(setup.seed()));
  }

  private static SnakeState hatch(Rules rules, Board board, int best, Rng rng) {
    Snake snake = Snake.hatch(rules.start(), Direction.RIGHT);
    int apple = board.cell(CLASSIC_APPLE_COLUMN, CLASSIC_ROW);
    SnakeState state =
        new SnakeState(
            rules, board, rules.classic() ? Phase.PLAYING : Phase.READY, snake, apple, best, rng);
    boolean classicApple =
        rules.classic()
            && board.width() > CLASSIC_APPLE_COLUMN
            && board.isOpen(apple)
            && apple != snake.head();
    return classicApple ? state : dropApple(state);
  }

  @Override
  public SnakeState enqueue(SnakeState state, Move move) {
    Direction direction = Direction.parse(move.tidy());
    return switch (state.phase()) {
      // A snake that has not moved yet has no way back, so the first key is always obeyed.
      case READY -> state.with(Phase.PLAYING, Snake.hatch(state.snake().head(), direction));
      case PLAYING -> state.with(Phase.PLAYING, state.snake().turn(direction));
      case CRASHED, WON -> state;
    };
  }

  @Override
  public SnakeState next(SnakeState state) {
    return switch (state.phase()) {
      case PLAYING -> crawl(state);
      case CRASHED ->
          state.rules().classic()
              ? hatch(state.rules(), state.board(), (int) score(state, 0), state.rng())
              : state;
      case READY, WON -> state;
    };
  }

  private static SnakeState crawl(SnakeState state) {
    Snake snake = state.snake().steer();
    int target = state.board().step(snake.head(), snake.heading());
    int bitten = snake.body().indexOf(target);
    boolean tailIsLeaving = bitten == snake.length() - 1;
    if (!state.board().isOpen(target) || (bitten >= 0 && !tailIsLeaving)) {
      return state.with(Phase.CRASHED, snake.die());
    }
    boolean eats = target == state.apple();
    SnakeState moved = state.with(Phase.PLAYING, snake.advance(target, eats));
    return eats ? dropApple(moved) : moved;
  }

  private static SnakeState dropApple(SnakeState state) {
    BitSet free = new BitSet();
    free.set(0, state.board().area());
    for (int wall : state.board().walls()) {
      free.clear(wall);
    }
    state.snake().body().forEach(free::clear);
    Rng rng = state.rng().next();
    int apple = SnakeState.NO_APPLE;
    for (int skip = free.isEmpty() ? -1 : rng.below(free.cardinality()); skip >= 0; skip--) {
      apple = free.nextSetBit(apple + 1);
    }
    return new SnakeState(
        state.rules(),
        state.board(),
        free.isEmpty() ? Phase.WON : state.phase(),
        state.snake(),
        apple,
        state.best(),
        rng);
  }

  @Override
  public Status status(SnakeState state) {
    Status running = new Status.Running(Duration.ofMillis(state.rules().tickMillis()));
    return switch (state.phase()) {
      case READY -> new Status.Waiting(0);
      case PLAYING -> running;
      case CRASHED ->
          state.rules().classic() ? running : new Status.Over(ImmutableSet.of(), crash(state));
      case WON -> new Status.Over(ImmutableSet.of(0), "You filled the board.");
    };
  }

  private static String crash(SnakeState state) {
    int target = state.board().step(state.snake().head(), state.snake().heading());
    return state.board().isOpen(target) ? "You ran into yourself." : "You hit the wall.";
  }

  @Override
  public long score(SnakeState state, int seat) {
    return Math.max(state.best(), state.snake().applesEaten());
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
