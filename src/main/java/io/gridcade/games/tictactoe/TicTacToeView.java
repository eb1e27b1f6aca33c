package io.gridcade.games.tictactoe;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import java.util.List;

/**
 * Shows noughts and crosses, with large marks where there is room.
 *
 * @param cursor the square that choosing would take
 */
record TicTacToeView(int cursor) implements View<Squares> {
  private static final Size LARGE = new Size(13, 5);
  private static final Size SMALL = new Size(6, 1);
  private static final ImmutableList<String> PICTURES =
      ImmutableList.of("▄█▀▀▀█▄|██   ██|▀█▄▄▄█▀", "▀█▄ ▄█▀|  ███  |▄█▀ ▀█▄");

  private static Size board(Size square) {
    return new Size(3 * square.width() + 2, 3 * square.height() + 2);
  }

  private static Size square(Size window) {
    return window.holds(board(LARGE)) ? LARGE : SMALL;
  }

  @Override
  public Size minimumSize(Squares state) {
    return board(SMALL);
  }

  @Override
  public Matrix draw(Squares state, Scene scene) {
    Size size = square(scene.size());
    Canvas board = new Canvas(board(size));
    for (int line = 1; line <= 2; line++) {
      board.fill(
          line * (size.width() + 1) - 1, 0, new Size(1, board.size().height()), '│', Role.WALL);
    }
    String rule = "─".repeat(size.width());
    for (int line = 1; line <= 2; line++) {
      board.text(0, line * (size.height() + 1) - 1, String.join("┼", rule, rule, rule), Role.WALL);
    }
    int[] worths =
        scene.hint().isPresent() && !state.isOver()
            ? Minimax.worths(state, Minimax.PERFECT)
            : new int[0];
    for (int index = 0; index < 9; index++) {
      Canvas square = new Canvas(size);
      int seat = Squares.SIDES.indexOf(state.marks().charAt(index));
      if (seat >= 0) {
        drawMark(square, seat, state.line(seat).contains(Integer.toString(index)));
      } else if (worths.length > 0) {
        drawWorth(square, index, worths[index], scene.hint().orElseThrow());
      } else {
        square.centred(size.height() / 2, Integer.toString(index), Role.DIM);
      }
      if (index == cursor && !state.isOver() && !scene.seats().isEmpty()) {
        drawCursor(square);
      }
      board.paste(
          index % 3 * (size.width() + 1), index / 3 * (size.height() + 1), square.toMatrix());
    }
    Canvas canvas = new Canvas(scene.size());
    canvas.pasteCentred(board.toMatrix());
    return canvas.toMatrix();
  }

  private static void drawMark(Canvas square, int seat, boolean winning) {
    Role role = winning ? Role.SELECTED : seat == 0 ? Role.PLAYER_2 : Role.PLAYER_6;
    square.fill(0, 0, square.size(), ' ', winning ? role : Role.TEXT);
    List<String> picture =
        square.size().equals(LARGE)
            ? Splitter.on('|').splitToList(PICTURES.get(seat))
            : List.of(seat == 0 ? "O" : "X");
    for (int row = 0; row < picture.size(); row++) {
      square.centred((square.size().height() - picture.size()) / 2 + row, picture.get(row), role);
    }
  }

  private static void drawWorth(Canvas square, int index, int worth, String hint) {
    int middle = square.size().height() / 2;
    Role role = worth > 0 ? Role.GOOD : worth < 0 ? Role.BAD : Role.TEXT;
    square.centred(middle - 1, Integer.toString(index), Role.DIM);
    square.centred(
        middle,
        worth > 0 ? " win " : worth < 0 ? " loss " : " draw ",
        hint.equals(Integer.toString(index)) ? Role.SELECTED : role);
  }

  private static void drawCursor(Canvas square) {
    if (square.size().equals(LARGE)) {
      square.frame(0, 0, LARGE, "┏┓┗┛  ", Role.CURSOR);
    } else {
      square.put(0, 0, '[', Role.CURSOR);
      square.put(SMALL.width() - 1, 0, ']', Role.CURSOR);
    }
  }

  @Override
  public Reaction<Squares> react(Squares state, Scene scene, Input input) {
    if (input instanceof Input.Mouse mouse && mouse.gesture() == Input.Gesture.PRESS) {
      Size size = square(scene.size());
      int column =
          Math.floorDiv(
              mouse.x() - (scene.size().width() - board(size).width()) / 2, size.width() + 1);
      int row =
          Math.floorDiv(
              mouse.y() - (scene.size().height() - board(size).height()) / 2, size.height() + 1);
      return Math.min(column, row) < 0 || Math.max(column, row) > 2
          ? Reaction.show(this)
          : take(3 * row + column, scene);
    }
    if (!(input instanceof Input.Key key)) {
      return Reaction.show(this);
    }
    if (key.direction().isPresent()) {
      Direction way = key.direction().get();
      return Reaction.show(
          new TicTacToeView(
              3 * Ints.constrainToRange(cursor / 3 + way.dy(), 0, 2)
                  + Ints.constrainToRange(cursor % 3 + way.dx(), 0, 2)));
    }
    Integer digit = Ints.tryParse(key.name());
    return key.action().equals("choose")
        ? take(cursor, scene)
        : digit == null ? Reaction.show(this) : take(digit, scene);
  }

  private Reaction<Squares> take(int square, Scene scene) {
    return Reaction.play(
        square < 9 ? new TicTacToeView(square) : this, scene.seat(), Integer.toString(square));
  }

  @Override
  public ImmutableList<String> facts(Squares state) {
    return state.isOver()
        ? ImmutableList.of()
        : ImmutableList.of(TicTacToeGame.side(state.seatToMove()) + " to move");
  }

  @Override
  public String advice(Squares state) {
    return "{choose} or 0-8 take a square";
  }

  @Override
  public String describe(Squares state) {
    return Splitter.fixedLength(3)
        .splitToStream(state.marks())
        .map(row -> Joiner.on(' ').join(Lists.charactersOf(row)) + "\n")
        .collect(joining());
  }

  @Override
  public String question(Squares state) {
    return "Which square, 0-8?";
  }
}
