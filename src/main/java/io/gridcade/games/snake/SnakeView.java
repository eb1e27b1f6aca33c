package io.gridcade.games.snake;

import com.google.common.collect.ImmutableList;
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

/** Draws Snake with square cells, or as the classic game's letters, and turns keys into turns. */
final class SnakeView implements View<SnakeState> {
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
    boolean crashed = state.phase() == Phase.CRASHED;
    for (int cell = 0; cell < state.board().area(); cell++) {
      cells.draw(cell, crashed || !state.board().isOpen(cell) ? "#" : ".", Role.TEXT);
    }
    if (!crashed) {
      cells.draw(state.apple(), "o", Role.TEXT);
      state.snake().body().forEach(cell -> cells.draw(cell, "X", Role.TEXT));
    }
  }

  private static void drawSquares(SnakeState state, Cells cells) {
    for (int wall : state.board().walls()) {
      cells.draw(wall, "▒▒", Role.WALL);
    }
    cells.draw(state.apple(), "()", Role.ITEM);
    Snake snake = state.snake();
    snake.body().forEach(cell -> cells.draw(cell, "██", Role.PLAYER_1));
    cells.drawInverse(snake.head(), face(snake), snake.alive() ? Role.PLAYER_1 : Role.BAD);
  }

  private static String face(Snake snake) {
    if (!snake.alive()) {
      return "××";
    }
    return switch (snake.heading()) {
      case UP -> "▲▲";
      case RIGHT -> " ►";
      case DOWN -> "▼▼";
      case LEFT -> "◄ ";
    };
  }

  @Override
  public Reaction<SnakeState> react(SnakeState state, Scene scene, Input input) {
    if (input instanceof Input.Key key) {
      if (key.direction().isPresent()) {
        return Reaction.play(this, scene.seat(), key.action());
      }
      if (key.action().equals("choose") && state.phase() == Phase.READY) {
        return Reaction.play(this, scene.seat(), state.snake().heading().word());
      }
    }
    return Reaction.show(this);
  }

  @Override
  public ImmutableList<String> facts(SnakeState state) {
    return ImmutableList.of("Score " + state.snake().applesEaten());
  }

  @Override
  public String advice(SnakeState state) {
    return state.phase() == Phase.READY ? "Press a direction to start" : "";
  }

  /** The board's place on a canvas, at two columns a cell. */
  private record Cells(Canvas canvas, Board board, int left, int top) {
    void draw(int cell, String glyphs, Role role) {
      if (cell != SnakeState.NO_APPLE) {
        canvas.text(left + 2 * board.x(cell), top + board.y(cell), glyphs, role);
      }
    }

    void drawInverse(int cell, String glyphs, Role role) {
      draw(cell, glyphs, role);
      canvas.invert(left + 2 * board.x(cell), top + board.y(cell), glyphs.length());
    }
  }
}
