package io.gridcade.games.twenty48;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Rng;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.games.twenty48.Twenty48State.Phase;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Draws 2048 with the largest tiles that fit.
 *
 * @param pressed where the mouse went down, if it is down
 */
record Twenty48View(Input.@Nullable Mouse pressed) implements View<Twenty48State> {
  /** A tile's size, and the distance from one tile to the next. */
  private record Layout(Size tile, Size pitch) {
    Size board(int side) {
      return new Size(
          pitch.width() * (side - 1) + tile.width() + 4,
          pitch.height() * (side - 1) + tile.height() + 2);
    }
  }

  private static final ImmutableList<Layout> LAYOUTS =
      ImmutableList.of(
          new Layout(new Size(18, 9), new Size(20, 10)),
          new Layout(new Size(12, 5), new Size(14, 6)),
          new Layout(new Size(8, 3), new Size(10, 4)),
          new Layout(new Size(6, 1), new Size(7, 2)),
          new Layout(new Size(6, 1), new Size(7, 1)));

  @Override
  public Size minimumSize(Twenty48State state) {
    return LAYOUTS.get(LAYOUTS.size() - 1).board(state.tiles().side());
  }

  @Override
  public Matrix draw(Twenty48State state, Scene scene) {
    int side = state.tiles().side();
    Layout layout = LAYOUTS.get(LAYOUTS.size() - 1);
    for (Layout larger : LAYOUTS.reverse()) {
      layout = scene.size().holds(larger.board(side)) ? larger : layout;
    }
    Canvas board = new Canvas(layout.board(side));
    board.frame(0, 0, board.size(), Canvas.ROUND, Role.WALL);
    for (int cell = 0; cell < side * side; cell++) {
      drawTile(board, layout, side, new Tiles.Step(cell, cell), 1, 0);
    }
    if (scene.progress() < 1 && state.before().highestRank() > 0) {
      for (Tiles.Step step : state.before().slide(state.last()).steps()) {
        drawTile(
            board, layout, side, step, scene.progress(), state.before().ranks().get(step.from()));
      }
    } else {
      for (int cell = 0; cell < side * side; cell++) {
        drawTile(
            board, layout, side, new Tiles.Step(cell, cell), 1, state.tiles().ranks().get(cell));
      }
    }

    scene.hint().flatMap(Direction::named).ifPresent(way -> drawArrow(board, way));
    Canvas canvas = new Canvas(scene.size());
    boolean celebrates = state.phase() == Phase.WON && scene.progress() == 1;
    if (celebrates) {
      drawConfetti(canvas);
    }
    canvas.pasteCentred(board.toMatrix());
    if (celebrates) {
      drawPlaque(canvas);
    }
    return canvas.toMatrix();
  }

  private static void drawConfetti(Canvas canvas) {
    Rng rng = new Rng(0);
    for (int y = 0; y < canvas.size().height(); y++) {
      for (int x = 0; x < canvas.size().width(); x++) {
        rng = rng.next();
        if (rng.below(12) == 0) {
          canvas.put(x, y, "★*·".charAt((x + y) % 3), Role.player(rng.next().below(8)));
        }
      }
    }
  }

  private static void drawPlaque(Canvas canvas) {
    Role role = Role.tile(Twenty48State.WINNING_RANK);
    Canvas plaque = new Canvas(new Size(24, 7));
    plaque.fill(0, 0, plaque.size(), ' ', role);
    LargeDigits.draw(plaque, 0, 0, new Size(24, 5), "2048", role);
    plaque.centred(5, "2048! You win", role);
    canvas.pasteCentred(plaque.toMatrix());
  }

  private static int between(int from, int to, double progress, int pitch) {
    return (int) Math.round((from + (to - from) * progress) * pitch);
  }

  private static void drawTile(
      Canvas board, Layout layout, int side, Tiles.Step step, double progress, int rank) {
    int x = 2 + between(step.from() % side, step.to() % side, progress, layout.pitch.width());
    int y = 1 + between(step.from() / side, step.to() / side, progress, layout.pitch.height());
    Role role = rank == 0 ? Role.TILE_0 : Role.tile(rank);
    String digits = Long.toString(1L << rank);
    String label = rank == 0 ? "·" : digits.length() > layout.tile.width() ? "2^" + rank : digits;
    board.fill(x, y, layout.tile, ' ', role);
    if (rank == 0 || !LargeDigits.draw(board, x, y, layout.tile, digits, role)) {
      board.text(
          x + (layout.tile.width() - label.length()) / 2,
          y + layout.tile.height() / 2,
          label,
          role);
    }
  }

  private static void drawArrow(Canvas board, Direction way) {
    char arrow = "▲►▼◄".charAt(Direction.ALL.indexOf(way));
    board.put(
        (board.size().width() - 1) * (1 + way.dx()) / 2,
        (board.size().height() - 1) * (1 + way.dy()) / 2,
        arrow,
        Role.SELECTED);
  }

  @Override
  public Reaction<Twenty48State> react(Twenty48State state, Scene scene, Input input) {
    boolean won = state.phase() == Phase.WON;
    if (input instanceof Input.Key key) {
      // At the win, keys that were meant for sliding must not answer the question.
      String move =
          !won
              ? key.direction().map(Direction::word).orElse("")
              : key.action().equals("choose")
                  ? "continue"
                  : key.action().equals("stop") ? "stop" : "";
      return move.isEmpty() ? Reaction.show(this) : Reaction.play(this, scene.seat(), move);
    }
    if (input instanceof Input.Mouse mouse && mouse.gesture() == Input.Gesture.PRESS) {
      return Reaction.show(new Twenty48View(mouse));
    }
    if (input instanceof Input.Mouse mouse
        && mouse.gesture() == Input.Gesture.RELEASE
        && pressed != null) {
      return Reaction.play(
          new Twenty48View(null),
          scene.seat(),
          won ? "continue" : swipe(pressed, mouse, scene.size()).word());
    }
    return Reaction.show(this);
  }

  /** Returns the way of a drag or, for a click, the side of the window that it is on. */
  private static Direction swipe(Input.Mouse from, Input.Mouse to, Size size) {
    boolean click = from.x() == to.x() && from.y() == to.y();
    int dx = to.x() - (click ? size.width() / 2 : from.x());
    int dy = to.y() - (click ? size.height() / 2 : from.y());
    if (Math.abs(dx) > 2 * Math.abs(dy)) {
      return dx < 0 ? Direction.LEFT : Direction.RIGHT;
    }
    return dy < 0 ? Direction.UP : Direction.DOWN;
  }

  @Override
  public Duration animation() {
    return Duration.ofMillis(80);
  }

  @Override
  public ImmutableList<String> facts(Twenty48State state) {
    return ImmutableList.of("Score " + state.score());
  }

  @Override
  public String advice(Twenty48State state) {
    return state.phase() == Phase.WON
        ? "{choose} go on  {stop} stop here"
        : "{left}{up}{down}{right} slide";
  }

  @Override
  public String describe(Twenty48State state) {
    int width = Math.max(4, Long.toString(1L << state.tiles().highestRank()).length());
    return Lists.partition(state.tiles().ranks().asList(), state.tiles().side()).stream()
        .map(
            row ->
                row.stream()
                        .map(
                            rank ->
                                Strings.padStart(
                                    rank == 0 ? "." : Long.toString(1L << rank), width, ' '))
                        .collect(joining(" "))
                    + "\n")
        .collect(joining());
  }

  @Override
  public String question(Twenty48State state) {
    return state.phase() == Phase.WON
        ? "2048! You win. Type continue or stop"
        : "Slide up, down, left or right";
  }
}
