package io.gridcade.games.battlesnake;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.battlesnake.Player;
import io.gridcade.battlesnake.Position;
import io.gridcade.battlesnake.rules.Ruleset;
import io.gridcade.battlesnake.rules.Snake;

/** Draws the board beside each snake's name and health, and turns keys into turns. */
record BattlesnakeView() implements View<Position> {
  private static final int NARROWEST_LIST = 22;
  private static final int WIDEST_LIST = 30;
  private static final int BAR = 10;
  private static final String MISSED = " no move";

  @Override
  public Size minimumSize(Position state) {
    Size board = BoardPainter.size(state.board().rules(), false);
    return new Size(
        board.width() + NARROWEST_LIST, Math.max(board.height(), 2 * state.players().size()));
  }

  @Override
  public Matrix draw(Position state, Scene scene) {
    Size room = scene.size();
    Size large = BoardPainter.size(state.board().rules(), true);
    int listRows = 2 * state.players().size();
    // A standard board fills 22 rows, and then does without its frame's top and bottom.
    boolean isLargeBeside =
        room.holds(new Size(large.width() + NARROWEST_LIST, large.height() - 2));
    boolean isLargeAbove = room.holds(new Size(large.width(), large.height() + listRows));
    Matrix board =
        new BoardPainter(state.board(), isLargeBeside || isLargeAbove)
            .paint(isLargeBeside && room.height() < large.height());
    Size size = board.size();
    Canvas canvas = new Canvas(room);
    if (!isLargeBeside
        && room.height() >= size.height() + listRows
        && (isLargeAbove || room.width() < 2 * room.height())) {
      int top = (room.height() - size.height() - listRows) / 2;
      canvas.paste((room.width() - size.width()) / 2, top, board);
      canvas.paste(
          (room.width() - WIDEST_LIST) / 2,
          top + size.height(),
          list(state, new Size(WIDEST_LIST, listRows)));
    } else {
      int width = Math.min(WIDEST_LIST, room.width() - size.width() - 1);
      int left = (room.width() - size.width() - width) / 2;
      int rows = Math.min(room.height(), 3 * state.players().size());
      canvas.paste(left, (room.height() - size.height()) / 2, board);
      canvas.paste(
          left + size.width() + 1, (room.height() - rows) / 2, list(state, new Size(width, rows)));
    }
    return canvas.toMatrix();
  }

  private static Matrix list(Position state, Size size) {
    Canvas canvas = new Canvas(size);
    int rows = size.height() / state.players().size();
    for (int seat = 0; seat < state.players().size(); seat++) {
      Snake snake = state.board().snakes().get(seat);
      Player player = state.players().get(seat);
      Role role = snake.isAlive() ? Role.player(seat) : Role.DIM;
      int y = rows * seat;
      int end = canvas.text(0, y, " " + (seat + 1) + "  " + player.name(), role);
      canvas.text(
          Math.min(end, size.width() - MISSED.length()),
          y,
          player.missed() ? MISSED : "",
          Role.BAD);
      canvas.invert(0, y, seat < 9 ? 3 : 4);
      if (snake.isAlive()) {
        int filled = (snake.health() + BAR - 1) / BAR;
        int x = canvas.text(0, y + 1, "━".repeat(filled), snake.health() <= 20 ? Role.BAD : role);
        x = canvas.text(x, y + 1, "·".repeat(BAR - filled), Role.DIM);
        x =
            canvas.text(
                x, y + 1, Strings.padStart(Integer.toString(snake.health()), 4, ' '), Role.TEXT);
        canvas.text(
            x,
            y + 1,
            " len "
                + snake.length()
                + (player.latency() > 0 && size.width() == WIDEST_LIST
                    ? ", " + player.latency() + " ms"
                    : ""),
            Role.DIM);
      } else {
        canvas.text(0, y + 1, BattlesnakeGame.fate(state, seat), Role.DIM);
      }
      canvas.text(0, y + 2, rows > 2 ? player.shout() : "", Role.DIM);
    }
    return canvas.toMatrix();
  }

  @Override
  public Reaction<Position> react(Position state, Scene scene, Input input) {
    return input instanceof Input.Key key && key.direction().isPresent()
        ? Reaction.play(this, scene.seat(), key.action())
        : Reaction.show(this);
  }

  @Override
  public ImmutableList<String> facts(Position state) {
    Ruleset ruleset = state.board().rules().ruleset();
    String turn = "Turn " + state.board().turn();
    return ruleset == Ruleset.STANDARD
        ? ImmutableList.of(turn)
        : ImmutableList.of(turn, ruleset.word().replace('_', ' '));
  }

  @Override
  public String advice(Position state) {
    return state.phase() == Position.Phase.READY
        ? "Press a direction to start. You are snake 1"
        : "";
  }
}
