package io.gridcade.games.pegs;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.games.pegs.PegsState.Phase;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Shows Peg Thing, and asks its opening questions.
 *
 * @param rows the rows picked so far while that is the question, or 0
 * @param cursor the hole under the cursor, or {@link #NONE} before it has moved
 * @param lifted the peg that has been chosen, or {@link #NONE}
 */
record PegsView(int rows, int cursor, int lifted) implements View<PegsState> {
  static final int NONE = -1;

  private Triangle shown(PegsState state) {
    return state.asksRows() && rows > 0 ? new Triangle(rows) : state.board();
  }

  private int cursorIn(PegsState state) {
    return cursor == NONE || cursor >= state.board().holes() ? state.firstEmpty() : cursor;
  }

  /** Returns where the lifted peg can land, which is nowhere if the board has changed under it. */
  private static List<Integer> landings(PegsState state, int peg) {
    return state.board().jumps(state.pegs()).stream()
        .filter(jump -> jump.from() == peg)
        .map(Triangle.Jump::to)
        .toList();
  }

  @Override
  public Size minimumSize(PegsState state) {
    return PegsLayout.least(state.board());
  }

  @Override
  public Matrix draw(PegsState state, Scene scene) {
    Canvas canvas = new Canvas(scene.size());
    Triangle board = shown(state);
    PegsPainter painter =
        new PegsPainter(
            canvas, PegsLayout.of(board, scene.size(), state.classic()), state.classic());
    List<Integer> landings = landings(state, lifted);
    for (int hole = 0; hole < board.holes(); hole++) {
      boolean hasPeg = state.asksRows() || Triangle.has(state.pegs(), hole);
      painter.hole(
          hole,
          hasPeg,
          hole == lifted && !landings.isEmpty()
              ? Role.CURSOR
              : landings.contains(hole) ? Role.GOOD : hasPeg ? Role.PLAYER_2 : Role.DIM);
    }
    scene.hint().ifPresent(hint -> drawHint(state, hint, painter));
    landings.forEach(hole -> painter.mark(hole, "()", Role.GOOD));
    if (!landings.isEmpty()) {
      painter.mark(lifted, "<>", Role.CURSOR);
    }
    if (!state.asksRows() && !scene.seats().isEmpty()) {
      painter.mark(cursorIn(state), "[]", Role.CURSOR);
    }
    if (state.phase() != Phase.PLAYING) {
      canvas.centred(
          painter.layout().y(0) > 1 ? painter.layout().y(0) - 2 : 0,
          state.asksRows() ? "How many rows?  ‹ " + board.rows() + " ›" : "Which peg comes out?",
          Role.ACCENT);
    }
    return canvas.toMatrix();
  }

  private static void drawHint(PegsState state, String hint, PegsPainter painter) {
    for (Triangle.Jump jump : state.board().jumps(state.pegs())) {
      if (jump.text().equals(hint)) {
        painter.mark(jump.from(), "►◄", Role.GOOD);
        painter.mark(jump.to(), "()", Role.GOOD);
      }
    }
  }

  @Override
  public Reaction<PegsState> react(PegsState state, Scene scene, Input input) {
    if (input instanceof Input.Mouse mouse && mouse.gesture() == Input.Gesture.PRESS) {
      OptionalInt hole =
          PegsLayout.of(shown(state), scene.size(), state.classic()).holeAt(mouse.x(), mouse.y());
      return hole.isPresent() ? choose(state, hole.getAsInt()) : Reaction.show(this);
    }
    if (!(input instanceof Input.Key key)) {
      return Reaction.show(this);
    }
    if (key.direction().isPresent()) {
      return Reaction.show(moved(state, key.direction().get()));
    }
    if (state.asksRows() && Ints.tryParse(key.name()) != null) {
      return Reaction.play(this, 0, key.name());
    }
    return switch (key.action()) {
      case "choose" -> choose(state, cursorIn(state));
      case "back" ->
          Reaction.show(
              landings(state, lifted).isEmpty() ? this : new PegsView(rows, lifted, NONE));
      default -> Reaction.show(this);
    };
  }

  private Reaction<PegsState> choose(PegsState state, int hole) {
    if (state.phase() != Phase.PLAYING) {
      return Reaction.play(
          new PegsView(0, NONE, NONE),
          0,
          state.asksRows() ? Integer.toString(shown(state).rows()) : Triangle.name(hole));
    }
    if (!Triangle.has(state.pegs(), hole) && !landings(state, lifted).isEmpty()) {
      return Reaction.play(
          new PegsView(rows, hole, NONE), 0, Triangle.name(lifted) + " " + Triangle.name(hole));
    }
    List<Integer> landings = landings(state, hole);
    if (landings.isEmpty()) {
      throw new BadInputException(
          Triangle.has(state.pegs(), hole)
              ? "the peg in " + Triangle.name(hole) + " has nowhere to jump"
              : "there is no peg in " + Triangle.name(hole));
    }
    return Reaction.show(new PegsView(rows, landings.get(0), hole));
  }

  private PegsView moved(PegsState state, Direction direction) {
    int onward = direction.dx() + direction.dy();
    if (state.asksRows()) {
      return new PegsView(
          Ints.constrainToRange(
              shown(state).rows() + direction.dx() - direction.dy(),
              Triangle.FEWEST_ROWS,
              Triangle.MOST_ROWS),
          cursor,
          NONE);
    }
    List<Integer> landings = landings(state, lifted);
    if (!landings.isEmpty()) {
      return new PegsView(
          rows,
          landings.get(Math.floorMod(landings.indexOf(cursor) + onward, landings.size())),
          lifted);
    }
    int from = cursorIn(state);
    int row =
        Ints.constrainToRange(Triangle.row(from) + direction.dy(), 0, state.board().rows() - 1);
    // Up and down zigzag, so that they keep to a straight line.
    int column = Triangle.column(from) + direction.dx() + row / 2 - Triangle.row(from) / 2;
    return new PegsView(rows, Triangle.hole(row, Ints.constrainToRange(column, 0, row)), NONE);
  }

  @Override
  public ImmutableList<String> facts(PegsState state) {
    return state.phase() == Phase.PLAYING
        ? ImmutableList.of("Pegs " + state.count(), "Jumps " + state.jumpsMade())
        : ImmutableList.of();
  }

  @Override
  public String advice(PegsState state) {
    if (state.phase() != Phase.PLAYING) {
      return state.asksRows()
          ? "{left}{right} rows  {choose} choose"
          : "{choose} take this peg out  {prompt} type its letter";
    }
    return landings(state, lifted).isEmpty()
        ? "{choose} lift a peg"
        : "{choose} land  {left}{right} other landings  {back} put it back";
  }

  @Override
  public String describe(PegsState state) {
    StringBuilder text = new StringBuilder();
    int width = state.board().holes() > 26 ? 3 : 2;
    for (int row = 0; row < state.board().rows() && !state.asksRows(); row++) {
      text.append(" ".repeat(2 * (state.board().rows() - 1 - row)));
      text.append(
              IntStream.range(Triangle.hole(row, 0), Triangle.hole(row + 1, 0))
                  .mapToObj(
                      hole ->
                          Strings.padStart(
                              Triangle.name(hole) + (Triangle.has(state.pegs(), hole) ? "0" : "-"),
                              width,
                              ' '))
                  .collect(joining(" ".repeat(4 - width))))
          .append('\n');
    }
    return text.toString();
  }

  @Override
  public String question(PegsState state) {
    if (state.asksRows()) {
      return "How many rows? [" + state.board().rows() + "]";
    }
    return state.phase() == Phase.ASK_HOLE
        ? "Remove which peg? [" + Triangle.name(state.firstEmpty()) + "]"
        : "Jump from where to where?";
  }
}
