package io.gridcade.games.snake;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.gridcade.api.Bot;
import io.gridcade.api.Direction;
import io.gridcade.api.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lone snake in any mode and maze. It takes the shortest way to food after which it can
 * still follow its own tail, and otherwise wanders safely until there is one.
 */
final class Forager implements Bot<SnakeState> {
  private static final int NEVER = Integer.MAX_VALUE;

  /** After so many steps a cell without food, there is taken to be no safe way to it. */
  private static final int PATIENCE = 20;

  private static final int ENOUGH_SLACK = 1;

  private Rng rng = new Rng(0);
  private int lastLength;
  private int hunger;

  @Override
  public synchronized Optional<String> choose(SnakeState state, int seat, BooleanSupplier stop) {
    Snake snake = state.snake();
    if (!snake.alive() || !snake.turns().isEmpty()) {
      return Optional.empty();
    }
    hunger = snake.length() == lastLength ? hunger + 1 : 0;
    lastLength = snake.length();
    boolean isStarving = hunger > PATIENCE * state.board().area();
    Paths paths = new Paths(state, snake, !isStarving);
    for (int food : paths.food) {
      Snake after = snake;
      List<Direction> way = paths.to(food);
      for (Direction step : way) {
        after = moved(state, after, step);
      }
      if (isStarving || slack(state, after) > 0) {
        return Optional.of(way.get(0).word());
      }
    }
    return Optional.of(wander(state, snake).word());
  }

  private static Snake moved(SnakeState state, Snake snake, Direction way) {
    int cell = state.board().step(snake.head(), way);
    return snake
        .turn(way)
        .steer()
        .advance(state.mode().landing(state, cell), state.apples().contains(cell));
  }

  /**
   * Returns by how many apples on the way a snake could grow and still meet its own trail, or -1 if
   * it cannot even now.
   */
  private static int slack(SnakeState state, Snake snake) {
    return snake.length() == state.board().area() - state.board().walls().size()
        ? ENOUGH_SLACK
        : Math.min(ENOUGH_SLACK, new Paths(state, snake, false).slack);
  }

  /**
   * Chance, which is the bot's own, shakes the body into shapes that a fixed choice would never
   * try.
   */
  private Direction wander(SnakeState state, Snake snake) {
    Paths paths = new Paths(state, snake, false);
    Direction best = snake.heading();
    int bestWorth = -1;
    for (Direction way : Direction.ALL) {
      int cell = state.board().step(snake.head(), way);
      if (way != snake.heading().opposite() && cell != Board.OUTSIDE && paths.freeAt[cell] <= 1) {
        rng = rng.next();
        int worth =
            400 * (1 + slack(state, moved(state, snake, way)))
                + (isPoison(state, cell) ? 0 : 200)
                + (way == snake.heading() ? 40 : 0)
                + rng.below(100);
        if (worth > bestWorth) {
          best = way;
          bestWorth = worth;
        }
      }
    }
    return best;
  }

  private static boolean isPoison(SnakeState state, int cell) {
    return state.mode() == Mode.POISON && state.extras().items().contains(cell);
  }

  /**
   * The shortest ways from a snake's head, through cells that its body has left by the time it gets
   * there.
   */
  private static final class Paths {
    final int[] freeAt;

    /** The nearest first. */
    final List<Integer> food = new ArrayList<>();

    int slack = -1;

    private final Board board;
    private final int[] steps;
    private final @Nullable Direction[] cameBy;

    Paths(SnakeState state, Snake snake, boolean shunsPoison) {
      board = state.board();
      freeAt = new int[board.area()];
      steps = new int[board.area()];
      cameBy = new Direction[board.area()];
      board.walls().forEach(wall -> freeAt[wall] = NEVER);
      for (int i = 0; i < snake.length(); i++) {
        freeAt[snake.body().get(i)] = snake.length() - i;
      }
      int[] queue = new int[board.area()];
      queue[0] = snake.head();
      for (int at = 0, end = 1; at < end; at++) {
        for (Direction way : Direction.ALL) {
          int cell = board.step(queue[at], way);
          boolean isOpen =
              cell != Board.OUTSIDE
                  && freeAt[cell] <= steps[queue[at]] + 1
                  && (at > 0 || way != snake.heading().opposite());
          if (isOpen
              && cameBy[cell] == null
              && cell != snake.head()
              && !(shunsPoison && isPoison(state, cell))
              && enter(state, queue[at], cell, way)) {
            queue[end++] = cell;
          }
        }
      }
      // A lone head has no trail, and needs only somewhere to go.
      if (snake.length() == 1 && steps[queue[1]] == 1) {
        slack = ENOUGH_SLACK;
      }
    }

    /** Notes a step, and returns whether a way may lead on from there. */
    private boolean enter(SnakeState state, int from, int cell, Direction way) {
      steps[cell] = steps[from] + 1;
      cameBy[cell] = way;
      if (freeAt[cell] > 0) {
        // No apple can come between a head and the tail beside it.
        slack = Math.max(slack, steps[cell] == 1 ? ENOUGH_SLACK : steps[cell] - freeAt[cell]);
      }
      boolean isApple = freeAt[cell] == 0 && state.apples().contains(cell);
      if (isApple || (state.mode() == Mode.FEAST && state.extras().items().contains(cell))) {
        food.add(isApple || steps[cell] > state.extras().timer() ? food.size() : 0, cell);
      }
      return !isApple;
    }

    List<Direction> to(int target) {
      List<Direction> backwards = new ArrayList<>();
      for (int cell = target;
          cameBy[cell] != null;
          cell = board.step(cell, requireNonNull(cameBy[cell]).opposite())) {
        backwards.add(cameBy[cell]);
      }
      return Lists.reverse(backwards);
    }
  }
}
