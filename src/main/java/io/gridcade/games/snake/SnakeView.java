package io.gridcade.games.snake;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.games.snake.SnakeState.Phase;
import java.util.StringJoiner;

/** Draws Snake with square cells, or as the classic game's letters, and turns keys into turns. */
final class SnakeView implements View<SnakeState> {
  private static final ImmutableSet<String> LEFT_HAND = ImmutableSet.of("w", "a", "s", "d");
  private static final String SOLID_EDGE = "▄▄▀▀▄█";
  private static final String OPEN_EDGE = "······";

  /** Returns the largest board that the window can show with its frame. */
  static Size boardThatFits(Size window) {
    return new Size(
        Ints.constrainToRange(
            (window.width() - 2) / 2, Board.SMALLEST.width(), Board.LARGEST.width()),
        Ints.constrainToRange(
            window.height() - 2, Board.SMALLEST.height(), Board.LARGEST.height()));
  }

  @Override
  public Size minimumSize(SnakeState state) {
    Board board = state.board();
    return state.rules().classic()
        ? new Size(2 * board.width() - 1, board.height())
        : new Size(2 * board.width() + 2, board.height() + 2);
  }

  @Override
  public Matrix draw(SnakeState state, Scene scene) {
    Canvas canvas = new Canvas(scene.size());
    Size size = minimumSize(state);
    int left = (scene.size().width() - size.width()) / 2;
    int top = (scene.size().height() - size.height()) / 2;
    if (state.rules().classic()) {
      drawClassic(state, new Cells(canvas, state.board(), left, top));
    } else {
      drawEdge(canvas, left, top, size, state.board().wraps());
      drawSquares(state, new Cells(canvas, state.board(), left + 1, top + 1));
    }
    if (state.clock() < 0) {
      drawCountdown(state, scene, canvas);
    }
    return canvas.toMatrix();
  }

  private static void drawEdge(Canvas canvas, int left, int top, Size size, boolean wraps) {
    if (wraps) {
      canvas.frame(left, top, size, OPEN_EDGE, Role.DIM);
    } else {
      canvas.frame(left, top, size, SOLID_EDGE, Role.WALL);
      canvas.fill(left, top + size.height() - 1, new Size(size.width(), 1), '▀', Role.WALL);
    }
  }

  private static void drawClassic(SnakeState state, Cells cells) {
    boolean crashed = state.phase() == Phase.ENDED;
    Canvas row = new Canvas(new Size(cells.canvas.size().width(), 1));
    for (int x = 0; x < state.board().width(); x++) {
      row.put(cells.left + 2 * x, 0, crashed ? '#' : '.', Role.TEXT);
    }
    Matrix empty = row.toMatrix();
    for (int y = 0; y < state.board().height(); y++) {
      cells.canvas.paste(0, cells.top + y, empty);
    }
    state.board().walls().forEach(wall -> cells.draw(wall, "#", Role.TEXT));
    if (!crashed) {
      state.apples().forEach(apple -> cells.draw(apple, "o", Role.TEXT));
      state.snake().body().forEach(cell -> cells.draw(cell, "X", Role.TEXT));
    }
  }

  private static void drawSquares(SnakeState state, Cells cells) {
    for (int wall : state.board().walls()) {
      cells.draw(wall, "▒▒", Role.WALL);
    }
    for (int seat = 0; seat < state.snakes().size(); seat++) {
      Snake snake = state.snakes().get(seat);
      if (state.isContest() && !snake.alive()) {
        cells.draw(snake.head(), "×" + (seat + 1), Role.DIM);
      }
    }
    state.apples().forEach(apple -> cells.draw(apple, "()", Role.ITEM));
    for (int seat = 0; seat < state.snakes().size(); seat++) {
      if (!state.isContest() || state.snakes().get(seat).alive()) {
        drawSnake(state.snakes().get(seat), state.isContest() ? seat + 1 : 0, cells);
      }
    }
  }

  /** Draws a snake, which in a contest wears its number all along. */
  private static void drawSnake(Snake snake, int number, Cells cells) {
    Role role = Role.player(Math.max(0, number - 1));
    String mark = number == 0 ? " " : Integer.toString(number);
    for (int segment = 0; segment < snake.length(); segment++) {
      cells.drawInverse(
          snake.body().get(segment),
          number == 0 ? Spine.of(cells.board, snake.body(), segment) : mark + " ",
          role);
    }
    String face =
        switch (snake.heading()) {
          case UP -> number == 0 ? "▲▲" : mark + "▲";
          case RIGHT -> mark + "►";
          case DOWN -> number == 0 ? "▼▼" : mark + "▼";
          case LEFT -> "◄" + mark;
        };
    cells.drawInverse(snake.head(), snake.alive() ? face : "××", snake.alive() ? role : Role.BAD);
  }

  private static void drawCountdown(SnakeState state, Scene scene, Canvas canvas) {
    int middle = scene.size().height() / 2;
    canvas.centred(
        middle,
        "  " + (1 + (-state.clock() * state.rules().tickMillis() - 1) / 1000) + "  ",
        Role.SELECTED);
    if (!scene.seats().isEmpty()) {
      canvas.centred(
          middle + 1,
          scene.seats().size() > 1
              ? "1 steers with wasd, 2 with the arrows"
              : "You are snake " + (scene.seat() + 1),
          Role.player(scene.seat()));
    }
  }

  @Override
  public Reaction<SnakeState> react(SnakeState state, Scene scene, Input input) {
    if (input instanceof Input.Key key) {
      if (key.direction().isPresent()) {
        boolean second =
            scene.seats().size() > 1 && !LEFT_HAND.contains(Ascii.toLowerCase(key.name()));
        return Reaction.play(this, second ? scene.seats().get(1) : scene.seat(), key.action());
      }
      if (key.action().equals("choose") && state.phase() == Phase.READY) {
        return Reaction.play(this, scene.seat(), state.snake().heading().word());
      }
    }
    return Reaction.show(this);
  }

  @Override
  public ImmutableList<String> facts(SnakeState state) {
    if (!state.isContest()) {
      return ImmutableList.of("Score " + state.snake().applesEaten());
    }
    StringJoiner apples = new StringJoiner(" ", "Apples ", "");
    for (int seat = 0; seat < state.snakes().size(); seat++) {
      Snake snake = state.snakes().get(seat);
      if (snake.alive()) {
        apples.add((seat + 1) + ":" + snake.applesEaten());
      }
    }
    int ticksLeft = SnakeGame.LONGEST_CONTEST - Math.max(0, state.clock());
    return ImmutableList.of(
        apples.setEmptyValue("").toString(), ticksLeft * state.rules().tickMillis() / 1000 + " s");
  }

  @Override
  public String advice(SnakeState state) {
    return state.phase() == Phase.READY ? "Press a direction to start" : "";
  }

  /** The board's place on a canvas, at two columns a cell. */
  private record Cells(Canvas canvas, Board board, int left, int top) {
    void draw(int cell, String glyphs, Role role) {
      canvas.text(left + 2 * board.x(cell), top + board.y(cell), glyphs, role);
    }

    void drawInverse(int cell, String glyphs, Role role) {
      draw(cell, glyphs, role);
      canvas.invert(left + 2 * board.x(cell), top + board.y(cell), glyphs.length());
    }
  }
}
