package io.gridcade.games.snake;

import com.google.common.primitives.Ints;
import io.gridcade.api.Direction;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cycle on which the snake's cells lie in order, from its tail to its head. Following it can
 * never crash: the tail has left each cell before the head gets there.
 *
 * <p>Where the way to the apple doubles back beside itself, the loop between can be cut out, and
 * put back in wherever it runs beside a later part of the cycle.
 */
final class Cycle {
  private static final int ABSENT = -1;

  /**
   * A loop put back among the body is out of reach until the tail has passed it. These two, tuned
   * by self-play, say how much of the way to the apple to count off that wait, and what the rest
   * costs against the steps that the cut saves.
   */
  private static final double WAIT_FORGIVEN = 0.4;

  private static final double WAIT_COST = 3.7;

  private final Board board;
  private final int[] neighbours;
  private final int size;

  /** The cells from the head on, and the head again at the end. Step i leads from i to i + 1. */
  private final int[] order;

  private final int[] place;
  private final int[] spare;

  /** For each step before the apple, the first step beyond it that runs against it, if any. */
  private final int[] partner;

  private int tail;
  private int behind;

  /** The loop between two places, to be opened at one of its steps, and what cutting it gains. */
  private record Cut(int from, int to, int opening, double worth) {}

  Cycle(Board board, Snake snake, int[] next) {
    this.board = board;
    neighbours =
        IntStream.range(0, 4 * board.area())
            .map(i -> board.step(i / 4, Direction.ALL.get(i % 4)))
            .toArray();
    int[] cells =
        IntStream.iterate(next[snake.head()], cell -> cell != snake.head(), cell -> next[cell])
            .toArray();
    order = Ints.concat(new int[] {snake.head()}, cells, new int[] {snake.head()});
    size = order.length - 1;
    place = new int[board.area()];
    Arrays.fill(place, ABSENT);
    spare = new int[order.length];
    partner = new int[order.length];
    renumber(0, size);
    note(snake);
  }

  private void note(Snake snake) {
    tail = snake.tail();
    behind = board.step(snake.head(), snake.heading().opposite());
  }

  private void renumber(int from, int to) {
    for (int i = from; i < to; i++) {
      place[order[i]] = i;
    }
  }

  boolean passes(int cell) {
    return place[cell] != ABSENT;
  }

  /** Returns the steps from the head to a cell. To the head itself it is the whole way round. */
  private int stepsTo(int cell) {
    return place[cell] == 0 ? size : place[cell];
  }

  /** Moves the cycle's start up to the head, and returns whether the snake still lies in order. */
  boolean follow(Board now, Snake snake) {
    if (!now.equals(board) || !passes(snake.head())) {
      return false;
    }
    int shift = place[snake.head()];
    System.arraycopy(order, 0, spare, 0, size);
    System.arraycopy(spare, shift, order, 0, size - shift);
    System.arraycopy(spare, 0, order, size - shift, shift);
    order[size] = order[0];
    renumber(0, size);
    note(snake);
    for (int i = 1; i < snake.length(); i++) {
      if (!passes(snake.body().get(i))
          || stepsTo(snake.body().get(i)) >= stepsTo(snake.body().get(i - 1))) {
        return false;
      }
    }
    return order[1] != behind;
  }

  /** Brings the apple as near as is worth while, and returns the cell to go to. */
  int approach(int apple) {
    for (Cut cut = passes(apple) ? bestCut(place[apple]) : null;
        cut != null;
        cut = bestCut(place[apple])) {
      splice(cut);
    }
    return order[1];
  }

  /** Returns the end of the step that runs against a step on one side of it, if one does. */
  private int against(int step, int side) {
    int cell = neighbours[4 * order[step] + side];
    int end = cell == Board.OUTSIDE ? ABSENT : stepsTo(cell);
    return end > step + 2
            && !(step == 0 && cell == behind)
            && touches(order[end - 1], order[step + 1])
        ? end
        : ABSENT;
  }

  private boolean touches(int a, int b) {
    return neighbours[4 * a] == b
        || neighbours[4 * a + 1] == b
        || neighbours[4 * a + 2] == b
        || neighbours[4 * a + 3] == b;
  }

  private @Nullable Cut bestCut(int apple) {
    int free = Math.min(apple, stepsTo(tail));
    for (int step = 0; step < free; step++) {
      partner[step] = size;
      for (int side = 0; side < 4; side++) {
        int end = against(step, side);
        partner[step] = end > apple ? Math.min(partner[step], end - 1) : partner[step];
      }
    }
    Cut best = null;
    for (int step = 0; step < free; step++) {
      for (int side = 0; side < 4; side++) {
        int end = against(step, side);
        double toBeat = best == null ? 0 : best.worth;
        Cut cut = end <= free && end - step - 1 > toBeat ? weigh(step, end, apple) : null;
        best = cut != null && cut.worth > toBeat ? cut : best;
      }
    }
    return best;
  }

  private @Nullable Cut weigh(int from, int to, int apple) {
    int opening = from + 1;
    for (int step = from + 2; step < to - 1; step++) {
      opening = partner[step] < partner[opening] ? step : opening;
    }
    int saved = to - from - 1;
    double wait = Math.max(0, partner[opening] - stepsTo(tail) - WAIT_FORGIVEN * (apple - saved));
    return partner[opening] == size
        ? null
        : new Cut(from, to, opening, saved * (1 - WAIT_COST * wait / stepsTo(tail)));
  }

  private void splice(Cut cut) {
    int start = cut.from + 1;
    int kept = partner[cut.opening] + 1 - cut.to;
    int second = cut.to - 1 - cut.opening;
    System.arraycopy(order, start, spare, start, cut.to - start);
    System.arraycopy(order, cut.to, order, start, kept);
    System.arraycopy(spare, cut.opening + 1, order, start + kept, second);
    System.arraycopy(spare, start, order, start + kept + second, cut.opening - cut.from);
    renumber(start, cut.to + kept);
  }
}
