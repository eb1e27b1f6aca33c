package io.gridcade.games.snake;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Direction;
import io.gridcade.api.Fields;
import io.gridcade.api.Rng;
import io.gridcade.api.Size;
import io.gridcade.games.snake.SnakeState.Phase;
import io.gridcade.games.snake.SnakeState.Rules;

/** A Snake state as text. */
final class SnakeCodec {
  private SnakeCodec() {}

  static String encode(SnakeState state) {
    Board board = state.board();
    Snake snake = state.snake();
    return Fields.empty()
        .with("classic", state.rules().classic())
        .with("tick", state.rules().tickMillis())
        .with("start", state.rules().start())
        .with("size", new Size(board.width(), board.height()))
        .with("wraps", board.wraps())
        .withAll("walls", board.walls())
        .with("phase", state.phase())
        .withAll("body", snake.body().asList())
        .with("heading", snake.heading().word())
        .withAll("turns", Lists.transform(snake.turns(), Direction::word))
        .with("alive", snake.alive())
        .with("apple", state.apple())
        .with("best", state.best())
        .with("rng", state.rng().state())
        .toString();
  }

  static SnakeState decode(String text) {
    Fields fields = Fields.parse(text);
    Size size = Board.checked(Size.parse(fields.text("size")));
    int last = size.width() * size.height() - 1;
    Board board =
        new Board(
            size.width(),
            size.height(),
            fields.flag("wraps"),
            ImmutableSet.copyOf(fields.numbers("walls", 0, last).asList()));
    Snake snake =
        new Snake(
            fields.numbers("body", 0, last),
            Direction.parse(fields.text("heading")),
            fields.words("turns").stream().map(Direction::parse).collect(toImmutableList()),
            fields.flag("alive"));
    if (snake.body().isEmpty()) {
      throw new BadInputException("the snake has no body");
    }
    Rules rules =
        new Rules(
            fields.flag("classic"),
            fields.number("tick", 1, Integer.MAX_VALUE),
            fields.number("start", 0, last));
    return new SnakeState(
        rules,
        board,
        fields.constant("phase", Phase.class),
        snake,
        fields.number("apple", SnakeState.NO_APPLE, last),
        fields.number("best", 0, last),
        new Rng(fields.number("rng")));
  }
}
