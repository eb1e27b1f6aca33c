package io.gridcade.games.life;

import com.google.common.collect.ImmutableList;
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
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.formats.Format;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows Life. With no cursor the keys and the mouse pan; with one they draw.
 *
 * @param loads the load that the camera was set for; a later one is framed anew
 * @param unframed what the camera is to be fitted to, once the size of the window is known
 * @param stamp the cells that the cursor carries, if any
 * @param grip where the mouse went down, while its button is down
 */
record LifeView(
    Camera camera,
    int loads,
    @Nullable Cells unframed,
    @Nullable Point cursor,
    Cells stamp,
    @Nullable Grip grip)
    implements View<LifeState> {

  private static final int PANS_ACROSS = 12;
  private static final int LONGEST_STAMP_TEXT = 20_000;
  private static final int WIDEST_STAMP = 512;

  /** A stroke that begins on a living cell erases, and any other draws. */
  record Grip(Point cell, boolean erases) {}

  /** A soup is made to fill the window in half blocks. A pattern is shown whole, as it is now. */
  static LifeView first(LifeState state) {
    return new LifeView(
        new Camera(Point.ORIGIN, Camera.HALF_BLOCKS),
        state.loads(),
        state.loads() == 0 ? null : state.cells(),
        null,
        Cells.NONE,
        null);
  }

  private static LifeView fitting(Cells cells, LifeState state, Size size) {
    return new LifeView(Camera.fitting(cells, size), state.loads(), null, null, Cells.NONE, null);
  }

  private LifeView framed(LifeState state, Size size) {
    Cells cells = loads == state.loads() ? unframed : state.start().cells();
    return cells == null ? this : fitting(cells, state, size);
  }

  private LifeView with(Camera moved) {
    return new LifeView(moved, loads, null, cursor, stamp, grip);
  }

  private LifeView pointingAt(@Nullable Point cell) {
    return new LifeView(camera, loads, null, cell, stamp, grip);
  }

  private LifeView gripping(@Nullable Grip newGrip) {
    return new LifeView(camera, loads, null, cursor, stamp, newGrip);
  }

  LifeView holding(Cells cells) {
    return new LifeView(
        camera, loads, null, cursor == null ? camera.centre() : cursor, cells, grip);
  }

  @Override
  public Matrix draw(LifeState state, Scene scene) {
    LifeView view = framed(state, scene.size());
    Canvas canvas = new Canvas(scene.size());
    CellPainter painter = new CellPainter(canvas, view.camera);
    Role role = state.classic() ? Role.PHOSPHOR : Role.CELL;
    painter.grid(state.universe().rule().grid(), role);
    painter.cells(state.cells(), role);
    if (view.cursor != null && view.stamp.isEmpty()) {
      painter.cursor(view.cursor, state.cells().isAlive(view.cursor));
    } else if (view.cursor != null) {
      painter.cells(view.stamp.moved(view.cursor), Role.CURSOR);
    }
    return canvas.toMatrix();
  }

  @Override
  public Reaction<LifeState> react(LifeState state, Scene scene, Input input) {
    LifeView view = framed(state, scene.size());
    if (input instanceof Input.Key key) {
      boolean nothingToClose = key.action().equals("back") && view.cursor == null;
      return nothingToClose ? Reaction.show(this) : view.press(state, scene.size(), key);
    }
    return input instanceof Input.Mouse mouse
        ? view.point(state, scene.size(), mouse)
        : view.paste(((Input.Paste) input).text());
  }

  private Reaction<LifeState> press(LifeState state, Size size, Input.Key key) {
    if (key.direction().isPresent()) {
      return Reaction.show(moved(key.direction().get(), size));
    }
    return switch (key.action()) {
      case "choose" -> cursor == null ? Reaction.show(holding(Cells.NONE)) : mark(cursor);
      case "back" -> Reaction.show(stamp.isEmpty() ? pointingAt(null) : holding(Cells.NONE));
      case "zoom-in" -> Reaction.show(zoomed(-1));
      case "zoom-out" -> Reaction.show(zoomed(1));
      case "fit" -> Reaction.show(fitting(state.cells(), state, size));
      case "library" -> Reaction.show(new LibraryView(this, "", 0));
      case "rotate" -> Reaction.show(stamp.isEmpty() ? this : holding(stamp.rotated()));
      case "flip" -> Reaction.show(stamp.isEmpty() ? this : holding(stamp.flipped()));
      case "step", "clear", "faster", "slower", "longer", "shorter", "rewind" ->
          Reaction.play(this, 0, key.action());
      default -> Reaction.show(this);
    };
  }

  private LifeView zoomed(int steps) {
    return with(new Camera(cursor == null ? camera.centre() : cursor, camera.zoom()).zoomed(steps));
  }

  private LifeView moved(Direction direction, Size size) {
    int pixels =
        cursor == null ? 2 * Math.max(1, camera.pixels(size).height() / PANS_ACROSS / 2) : 1;
    Point step =
        Point.of((long) pixels * direction.dx(), (long) pixels * direction.dy())
            .scaled(camera.scale());
    if (cursor == null) {
      return with(camera.panned(step));
    }
    Point target = cursor.plus(step);
    return pointingAt(target).with(camera.shows(target, size) ? camera : camera.panned(step));
  }

  private Reaction<LifeState> mark(Point cell) {
    if (stamp.isEmpty()) {
      return Reaction.play(this, 0, "toggle " + place(cell));
    }
    return Reaction.play(
        this,
        0,
        "stamp "
            + place(cell)
            + "\n"
            + Format.RLE.write(Pattern.of(new Universe(stamp, Rule.LIFE, BigInteger.ZERO))));
  }

  private Reaction<LifeState> point(LifeState state, Size size, Input.Mouse mouse) {
    Point cell = camera.cellAt(mouse.x(), mouse.y(), size);
    return switch (mouse.gesture()) {
      case WHEEL_UP, WHEEL_DOWN ->
          Reaction.show(
              with(
                  camera
                      .zoomed(mouse.gesture() == Input.Gesture.WHEEL_UP ? -1 : 1)
                      .anchored(cell, mouse.x(), mouse.y(), size)));
      case PRESS -> {
        LifeView gripped = gripping(new Grip(cell, state.cells().isAlive(cell)));
        yield cursor == null ? Reaction.show(gripped) : gripped.pointingAt(cell).mark(cell);
      }
      case DRAG -> {
        if (grip == null) {
          yield Reaction.show(this);
        }
        if (cursor == null) {
          yield Reaction.show(with(camera.anchored(grip.cell, mouse.x(), mouse.y(), size)));
        }
        String stroke = (grip.erases ? "erase " : "draw ") + place(cursor) + " " + place(cell);
        yield stamp.isEmpty()
            ? Reaction.play(pointingAt(cell), 0, stroke + LifeMoves.CONTINUED)
            : Reaction.show(pointingAt(cell));
      }
      case RELEASE -> Reaction.show(gripping(null));
    };
  }

  /** A paste replaces the universe, unless there is a cursor to carry it. */
  private Reaction<LifeState> paste(String text) {
    if (cursor == null) {
      return Reaction.play(this, 0, "load Pasted\n" + text);
    }
    Cells cells =
        text.length() > LONGEST_STAMP_TEXT
            ? Cells.NONE
            : LifeGame.plainly(() -> Pattern.read(text, Optional.empty(), Rule.LIFE, 1))
                .universe()
                .cells();
    if (cells
        .bounds()
        .filter(
            box -> box.width().max(box.height()).compareTo(BigInteger.valueOf(WIDEST_STAMP)) <= 0)
        .isEmpty()) {
      throw new BadInputException(
          "that cannot be a stamp; close the cursor and paste it as a pattern");
    }
    return Reaction.show(holding(cells.centred()));
  }

  private static String place(Point cell) {
    return cell.x() + " " + cell.y();
  }

  @Override
  public Size minimumSize(LifeState state) {
    return new Size(10, 2);
  }

  @Override
  public ImmutableList<String> facts(LifeState state) {
    return LifeFacts.of(
        state, loads == state.loads() && unframed == null ? Optional.of(this) : Optional.empty());
  }

  @Override
  public String advice(LifeState state) {
    if (cursor == null || loads != state.loads()) {
      return "{library} library  {choose} draw  {zoom-in} {zoom-out} zoom  {faster} {slower} speed "
          + " {fit} fit  {step} step  {rewind} rewind";
    }
    return stamp.isEmpty()
        ? "{choose} toggle  {back} done  {undo} undo  {library} stamp  {zoom-in} zoom in  {clear}"
            + " clear"
        : "{choose} stamp  {rotate} turn  {flip} flip  {back} drop";
  }
}
