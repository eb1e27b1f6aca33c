package io.gridcade.games.snake;

import io.gridcade.api.Bot;
import io.gridcade.api.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Makes for the nearest apple by a way that leaves room to live. It plays contests. */
final class Survivor implements Bot<SnakeState> {
  private static final long ROOMY = 1L << 40;
  private static final long UNCONTESTED = 1L << 30;

  @Override
  public Optional<String> choose(SnakeState state, int seat, BooleanSupplier stop) {
    Snake snake = state.snakes().get(seat);
    if (!snake.alive() || !snake.turns().isEmpty() || state.clock() < 0) {
      return Optional.empty();
    }
    BitSet taken = state.taken();
    taken.clear(snake.tail());
    int[] toApple = state.board().distancesFrom(cell -> !taken.get(cell), state.apples().toArray());
    Direction best = snake.heading();
    long bestWorth = Long.MIN_VALUE;
    for (Direction direction : Direction.ALL) {
      int cell = state.board().step(snake.head(), direction);
      if (direction != snake.heading().opposite() && cell != Board.OUTSIDE && !taken.get(cell)) {
        long worth =
            safety(state, seat, cell, taken)
                - (toApple[cell] < 0 ? state.board().area() : toApple[cell]);
        if (worth > bestWorth) {
          best = direction;
          bestWorth = worth;
        }
      }
    }
    return Optional.of(best.word());
  }

  private static long safety(SnakeState state, int seat, int cell, BitSet taken) {
    Snake snake = state.snakes().get(seat);
    int[] distances = state.board().distancesFrom(other -> !taken.get(other), cell);
    long room = Arrays.stream(distances).filter(distance -> distance >= 0).count();
    boolean contested =
        state.snakes().stream()
            .anyMatch(
                other ->
                    other.alive()
                        && other.head() != snake.head()
                        && Direction.ALL.stream()
                            .anyMatch(way -> state.board().step(other.head(), way) == cell));
    boolean roomy = distances[snake.tail()] >= 0 || room > 2L * snake.length();
    return (roomy ? ROOMY : room * state.board().area()) + (contested ? 0 : UNCONTESTED);
  }
}
