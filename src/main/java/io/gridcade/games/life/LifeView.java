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
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.formats.Format;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.formats.PatternReader;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tables.RuleSource;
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
 * @param pen the state that the cursor draws
 */
record LifeView(
    Camera camera,
    int loads,
    @Nullable Universe unframed,
    @Nullable Point cursor,
    CellStates stamp,
    @Nullable Grip grip,
    int pen)
    implements View<LifeState> {

  private static final int PANS_ACROSS = 12;
  private static final int LONGEST_STAMP_TEXT = 20_000;
  private static final int WIDEST_STAMP = 512;
  private static final String ANY_STATES = "//256";

  /** A stroke that begins on a cell in the pen's state erases, and any other draws. */
  record Grip(Point cell, boolean erases) {}

  /** A soup is made to fill the window in half blocks. A pattern is shown whole, as it is now. */
  static LifeView first(LifeState state) {
    return new LifeView(
        new Camera(Point.ORIGIN, Camera.HALF_BLOCKS, false),
        state.loads(),
        state.loads() == 0 ? null : state.universe(),
        null,
        CellStates.NONE,
        null,
        1);
  }

  private static LifeView fitting(Universe universe, LifeState state, Size size) {
    return new LifeView(
        Camera.fitting(universe, size), state.loads(), null, null, CellStates.NONE, null, 1);
  }

  private LifeView framed(LifeState state, Size size) {
    Universe universe = loads == state.loads() ? unframed : state.start();
    Rule rule = state.universe().rule();
    return (universe == null ? this : fitting(universe, state, size)).under(rule);
  }

  private LifeView under(Rule rule) {
    return new LifeView(
        camera.on(rule), loads, null, cursor, stamp, grip, Math.min(pen, rule.states() - 1));
  }

  private LifeView with(Camera moved) {
    return new LifeView(moved, loads, null, cursor, stamp, grip, pen);
  }

  private LifeView pointingAt(@Nullable Point cell) {
    return new LifeView(camera, loads, null, cell, stamp, grip, pen);
  }

  private LifeView gripping(@Nullable Grip newGrip) {
    return new LifeView(camera, loads, null, cursor, stamp, newGrip, pen);
  }

  LifeView holding(CellStates cells) {
    return new LifeView(
        camera, loads, null, cursor == null ? camera.centre() : cursor, cells, grip, pen);
  }

  private LifeView withNextPen(int steps, Rule rule) {
    int next = 1 + Math.floorMod(pen - 1 + steps, rule.states() - 1);
    return new LifeView(camera, loads, null, cursor, stamp, grip, next).holding(stamp);
  }

  /** Ends a move that draws. State 1 goes without saying. */
  private String inPen() {
    return pen == 1 ? "" : " " + pen;
  }

  @Override
  public Matrix draw(LifeState state, Scene scene) {
    LifeView view = framed(state, scene.size());
    Canvas canvas = new Canvas(scene.size());
    CellPainter painter = new CellPainter(canvas, view.camera);
    Role role = state.classic() ? Role.PHOSPHOR : Role.CELL;
    painter.universe(state.universe(), role);
    if (view.cursor != null && view.stamp.isEmpty()) {
      painter.cursor(view.cursor, state.universe().states().at(view.cursor) != 0);
    } else if (view.cursor != null) {
      painter.cells(view.stamp.occupied().moved(view.cursor), Role.CURSOR);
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
        : view.paste(((Input.Paste) input).text(), state.universe().rule());
  }

  private Reaction<LifeState> press(LifeState state, Size size, Input.Key key) {
    if (key.direction().isPresent()) {
      return Reaction.show(moved(key.direction().get(), size));
    }
    return switch (key.action()) {
      case "choose" -> cursor == null ? Reaction.show(holding(CellStates.NONE)) : mark(cursor);
      case "back" -> Reaction.show(stamp.isEmpty() ? pointingAt(null) : holding(CellStates.NONE));
      case "zoom-in" -> Reaction.show(zoomed(-1));
      case "zoom-out" -> Reaction.show(zoomed(1));
      case "fit" -> Reaction.show(fitting(state.universe(), state, size));
      case "next-state" -> Reaction.show(withNextPen(1, state.universe().rule()));
      case "previous-state" -> Reaction.show(withNextPen(-1, state.universe().rule()));
      case "library" -> Reaction.show(new LibraryView(this, "", 0));
      case "rotate" -> Reaction.show(stamp.isEmpty() ? this : holding(stamp.map(Cells::rotated)));
      case "flip" -> Reaction.show(stamp.isEmpty() ? this : holding(stamp.map(Cells::flipped)));
      case "step", "clear", "faster", "slower", "longer", "shorter", "rewind" ->
          Reaction.play(this, 0, key.action());
      default -> Reaction.show(this);
    };
  }

  private LifeView zoomed(int steps) {
    return with(camera.at(cursor == null ? camera.centre() : cursor).zoomed(steps));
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
      return Reaction.play(this, 0, "toggle " + place(cell) + inPen());
    }
    return Reaction.play(
        this,
        0,
        "stamp "
            + place(cell)
            + "\n"
            + Format.RLE.write(
                Pattern.of(
                    new Universe(
                        stamp,
                        stamp.depth() > 1 ? Rule.parse(ANY_STATES) : Rule.LIFE,
                        BigInteger.ZERO))));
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
        LifeView gripped = gripping(new Grip(cell, state.universe().states().at(cell) == pen));
        yield cursor == null ? Reaction.show(gripped) : gripped.pointingAt(cell).mark(cell);
      }
      case DRAG -> {
        if (grip == null) {
          yield Reaction.show(this);
        }
        if (cursor == null) {
          yield Reaction.show(with(camera.anchored(grip.cell, mouse.x(), mouse.y(), size)));
        }
        String stroke =
            (grip.erases ? "erase " : "draw ")
                + place(cursor)
                + " "
                + place(cell)
                + (grip.erases ? "" : inPen());
        yield stamp.isEmpty()
            ? Reaction.play(pointingAt(cell), 0, stroke + LifeMoves.CONTINUED)
            : Reaction.show(pointingAt(cell));
      }
      case RELEASE -> Reaction.show(gripping(null));
    };
  }

  /** A paste replaces the universe, unless there is a cursor to carry it. */
  private Reaction<LifeState> paste(String text, Rule rule) {
    if (cursor == null) {
      return Reaction.play(this, 0, "load " + LifeMoves.PASTED + "\n" + text);
    }
    CellStates cells =
        text.length() > LONGEST_STAMP_TEXT
            ? CellStates.NONE
            : LifeGame.plainly(
                    () ->
                        new PatternReader(rule.before(RuleSource.NONE), Optional.empty(), rule, 1)
                            .read(text))
                .universe()
                .statesUnder(rule);
    if (cells
        .occupied()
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
    String states =
        state.universe().rule().states() > 2 ? "{previous-state} {next-state} state  " : "";
    return stamp.isEmpty()
        ? "{choose} toggle  "
            + states
            + "{back} done  {undo} undo  {library} stamp  {zoom-in} zoom in  {clear}"
            + " clear"
        : "{choose} stamp  {rotate} turn  {flip} flip  {back} drop";
  }
}
