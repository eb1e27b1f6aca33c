package io.gridcade.games.snake;

import io.gridcade.api.Canvas;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.List;

/**
 * Draws a board with square cells.
 *
 * @param left the column of the first cell
 * @param scale the rows of a cell, 1 or 2
 */
record BoardPainter(Canvas canvas, Board board, int left, int top, int scale) {
  private static final String SOLID_EDGE = "▄▄▀▀▄█";
  private static final String OPEN_EDGE = "╭╮╰╯┄┆";

  static Size size(Board board, int scale) {
    return new Size(2 * scale * board.width() + 2, scale * board.height() + 2);
  }

  /** Returns a painter for the middle of a canvas, with the largest cells that fit. */
  static BoardPainter of(Canvas canvas, Board board) {
    int scale = canvas.size().holds(size(board, 2)) ? 2 : 1;
    Size size = size(board, scale);
    return new BoardPainter(
        canvas,
        board,
        (canvas.size().width() - size.width()) / 2 + 1,
        (canvas.size().height() - size.height()) / 2 + 1,
        scale);
  }

  void ground() {
    Size size = size(board, scale);
    canvas.frame(
        left - 1,
        top - 1,
        size,
        board.wraps() ? OPEN_EDGE : SOLID_EDGE,
        board.wraps() ? Role.DIM : Role.WALL);
    if (!board.wraps()) {
      canvas.fill(left - 1, top + size.height() - 2, new Size(size.width(), 1), '▀', Role.WALL);
    }
    for (int row = 0; row < board.height(); row++) {
      for (int column = row % 2; column < board.width(); column += 2) {
        canvas.put(
            left + 2 * scale * column + scale - 1,
            top + scale * row,
            scale == 1 ? '·' : '.',
            Role.DIM);
      }
    }
    for (int wall : board.walls()) {
      fill(wall, '▒', Role.WALL);
    }
  }

  void fill(int cell, char glyph, Role role) {
    canvas.fill(x(cell), y(cell), new Size(2 * scale, scale), glyph, role);
  }

  void fruit(int cell, Role role) {
    if (scale == 2) {
      draw(cell, List.of("⣴⣶⣶⣦", "⠻⣿⣿⠟"), role);
    } else {
      draw(cell, List.of("◖◗"), role);
    }
    int above = cell - board.width();
    if (above >= 0 && board.isOpen(above)) {
      canvas.text(x(cell) + scale - 1, y(cell) - 1, " ,", Role.GOOD);
    }
  }

  /** Draws two characters in the middle of a cell, on its role's colour if it is solid. */
  void mark(int cell, String pair, Role role, boolean isSolid) {
    draw(cell, scale == 1 ? List.of(pair) : List.of(" " + pair + " ", "    "), role);
    if (isSolid) {
      invert(cell);
    }
  }

  /** Draws a snake, which in a contest wears its number all along. */
  void snake(Snake snake, int number) {
    Role role = Role.player(Math.max(0, number - 1));
    String mark = number == 0 ? " " : Integer.toString(number);
    for (int segment = 1; segment < snake.length(); segment++) {
      int cell = snake.body().get(segment);
      if (number == 0) {
        draw(cell, Spine.of(board, snake.body(), segment, scale), role);
        invert(cell);
      } else {
        mark(cell, mark + " ", role, true);
      }
    }
    String face =
        switch (snake.heading()) {
          case UP -> number == 0 ? "▲▲" : mark + "▲";
          case RIGHT -> mark + "►";
          case DOWN -> number == 0 ? "▼▼" : mark + "▼";
          case LEFT -> "◄" + mark;
        };
    mark(snake.head(), snake.alive() ? face : "××", snake.alive() ? role : Role.BAD, true);
  }

  /** Writes a name above a cell, within the board. */
  void label(int cell, String name, Role role) {
    int width = Canvas.width(name);
    canvas.text(
        Math.max(
            left, Math.min(x(cell) + scale - width / 2, left + 2 * scale * board.width() - width)),
        y(cell) - 1,
        name,
        role);
  }

  private void draw(int cell, List<String> rows, Role role) {
    for (int row = 0; row < scale; row++) {
      canvas.text(x(cell), y(cell) + row, rows.get(row), role);
    }
  }

  private void invert(int cell) {
    for (int row = 0; row < scale; row++) {
      canvas.invert(x(cell), y(cell) + row, 2 * scale);
    }
  }

  private int x(int cell) {
    return left + 2 * scale * board.x(cell);
  }

  private int y(int cell) {
    return top + scale * board.y(cell);
  }
}
