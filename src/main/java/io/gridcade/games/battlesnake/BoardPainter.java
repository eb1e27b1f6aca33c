package io.gridcade.games.battlesnake;

import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.battlesnake.rules.Board;
import io.gridcade.battlesnake.rules.Cell;
import io.gridcade.battlesnake.rules.Rules;
import io.gridcade.battlesnake.rules.Snake;
import java.util.List;

/**
 * Draws a board in its frame. A large cell is four columns by two rows, and leaves a gap between a
 * snake's coils.
 */
final class BoardPainter {
  private static final String WALL = "▄▄▀▀▄█";
  private static final String OPEN_EDGE = "╭╮╰╯┄┆";

  private final Board board;
  private final Rules rules;
  private final int scale;
  private final Canvas canvas;

  BoardPainter(Board board, boolean isLarge) {
    this.board = board;
    this.rules = board.rules();
    this.scale = isLarge ? 2 : 1;
    this.canvas = new Canvas(size(rules, isLarge));
  }

  static Size size(Rules rules, boolean isLarge) {
    int scale = isLarge ? 2 : 1;
    return new Size(2 * scale * rules.width() + 2, scale * rules.height() + 2);
  }

  /**
   * Draws the board. If its frame's last row will be cut off, the wall takes the gap under the last
   * cells.
   */
  Matrix paint(boolean isCropped) {
    boolean wraps = rules.ruleset().wraps();
    canvas.frame(0, 0, canvas.size(), wraps ? OPEN_EDGE : WALL, wraps ? Role.DIM : Role.WALL);
    if (!wraps) {
      canvas.fill(
          0, canvas.size().height() - 1, new Size(canvas.size().width(), 1), '▀', Role.WALL);
    }
    for (int cell = 0; cell < rules.width() * rules.height(); cell++) {
      draw(new Cell(cell % rules.width(), cell / rules.width()), "·", " ·", "", Role.DIM);
    }
    board.hazards().forEach(cell -> draw(cell, "░░", "░░░░", "░░░░", Role.WARNING));
    board.food().forEach(cell -> draw(cell, "◖◗", "⣴⣿⣦", "⠈⠉⠁", Role.RED));
    for (int seat = 0; seat < board.snakes().size(); seat++) {
      // One that has just gone out stays for a turn, to show how.
      if (board
          .snakes()
          .get(seat)
          .death()
          .filter(death -> death.turn() == board.turn())
          .isPresent()) {
        snake(seat, Role.DIM);
      }
    }
    board.living().forEach(seat -> snake(seat, Role.player(seat)));
    if (isCropped && !wraps) {
      raiseBottomWall();
    }
    return canvas.toMatrix();
  }

  private void raiseBottomWall() {
    Matrix drawn = canvas.toMatrix();
    int y = canvas.size().height() - 2;
    for (int x = 1; x < canvas.size().width() - 1; x++) {
      boolean isSnake = drawn.glyph(x, y) == '▀' || drawn.glyph(x, y) == '█';
      canvas.put(x, y, isSnake ? '█' : '▄', isSnake ? drawn.role(x, y) : Role.WALL);
    }
  }

  private void snake(int seat, Role role) {
    Snake snake = board.snakes().get(seat);
    List<Cell> body = snake.body();
    String number = Integer.toString((seat + 1) % 10);
    for (int i = body.size() - 1; i >= 0; i--) {
      Cell cell = body.get(i);
      List<Cell> beside = body.subList(Math.max(0, i - 1), Math.min(body.size(), i + 2));
      boolean goesRight = beside.contains(rules.step(cell, Direction.RIGHT));
      String gap = board.hazards().contains(cell) ? "░" : " ";
      draw(
          cell,
          number + " ",
          "███" + (goesRight ? "█" : gap),
          (beside.contains(rules.step(cell, Direction.DOWN)) ? "███" : "▀▀▀")
              + (goesRight ? "▀" : gap),
          role);
      invert(cell, scale == 1 ? 2 : 0);
    }
    String face =
        !snake.isAlive()
            ? "×"
            : snake
                .heading(rules)
                .map(
                    way ->
                        "▲►▼◄"
                            .substring(Direction.ALL.indexOf(way), Direction.ALL.indexOf(way) + 1))
                .orElse(" ");
    Cell head = rules.holds(snake.head()) || body.size() < 2 ? snake.head() : body.get(1);
    draw(
        head, number + face, face.equals("◄") ? "◄" + number + " " : " " + number + face, "", role);
    invert(head, scale + 1);
  }

  private void draw(Cell cell, String small, String upper, String lower, Role role) {
    if (rules.holds(cell)) {
      canvas.text(x(cell), y(cell), scale == 1 ? small : upper, role);
      canvas.text(x(cell), y(cell) + 1, scale == 1 ? "" : lower, role);
    }
  }

  private void invert(Cell cell, int columns) {
    canvas.invert(x(cell), y(cell), rules.holds(cell) ? columns : 0);
  }

  private int x(Cell cell) {
    return 1 + 2 * scale * cell.x();
  }

  private int y(Cell cell) {
    return 1 + scale * (rules.height() - 1 - cell.y());
  }
}
