package io.gridcade.games.life;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Editor;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Move;
import io.gridcade.api.PlayerFiles;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shows Life, and hands the keys and the mouse to a tool.
 *
 * @param loads the load that the camera was set for; a later one is framed anew
 * @param unframed what the camera is to be fitted to, once the size of the window is known
 * @param hasMoved whether the player has moved the camera
 */
record LifeView(
    Camera camera,
    int loads,
    Optional<Universe> unframed,
    boolean hasMoved,
    Tool tool,
    Optional<Stamp> clipboard,
    Effect effect)
    implements Editor<LifeState> {
  /** What the last input has left for the arcade to do, or for the player to read. */
  record Effect(Optional<Editor.Job<LifeState>> job, Optional<String> copied, String news) {
    static final Effect NONE = new Effect(Optional.empty(), Optional.empty(), "");
  }

  /** A soup is made to fill the window in half blocks. A pattern is shown whole, as it is now. */
  static LifeView first(LifeState state) {
    Optional<Camera> kept = state.looks().camera();
    return new LifeView(
        kept.orElse(new Camera(Point.ORIGIN, Camera.HALF_BLOCKS, false)),
        state.loads(),
        state.loads() == 0 || kept.isPresent() ? Optional.empty() : Optional.of(state.universe()),
        false,
        PanTool.IDLE,
        Optional.empty(),
        Effect.NONE);
  }

  /** Returns the view as it shows in a window, with no effect left over. */
  LifeView framed(LifeState state, Size size) {
    Optional<Universe> loaded = isFor(state) ? unframed : Optional.of(state.start());
    Camera fitted = loaded.map(universe -> Camera.fitting(universe, size)).orElse(camera);
    return new LifeView(
        fitted.on(state.universe().rule()),
        state.loads(),
        Optional.empty(),
        hasMoved && loaded.isEmpty(),
        toolFor(state),
        clipboard,
        Effect.NONE);
  }

  private boolean isFor(LifeState state) {
    return loads == state.loads();
  }

  private Tool toolFor(LifeState state) {
    return isFor(state) ? tool : PanTool.IDLE;
  }

  LifeView with(Camera moved) {
    return new LifeView(moved, loads, unframed, true, tool, clipboard, effect);
  }

  LifeView using(Tool other) {
    return new LifeView(camera, loads, unframed, hasMoved, other, clipboard, effect);
  }

  LifeView holding(Stamp stamp) {
    return new LifeView(
        camera,
        loads,
        unframed,
        hasMoved,
        new StampTool(tool.cursor().orElse(camera.centre()), stamp, 0),
        clipboard,
        Effect.NONE);
  }

  LifeView copying(Stamp stamp, Rule rule) {
    Optional<String> rle = stamp.fitsRle() ? Optional.of(stamp.rle(rule)) : Optional.empty();
    String news =
        "Copied "
            + LifeFacts.grouped(stamp.states().occupied().population())
            + " cells"
            + (rle.isEmpty() ? ", too many for the system's clipboard" : "");
    return new LifeView(
        camera,
        loads,
        unframed,
        hasMoved,
        tool,
        Optional.of(stamp),
        new Effect(Optional.empty(), rle, news));
  }

  /** Returns this view while it waits for a stamp to be read. */
  LifeView awaiting(Function<PlayerFiles, Stamp> reading) {
    Editor.Job<LifeState> job =
        files -> {
          Stamp stamp = LifeGame.plainly(() -> reading.apply(files));
          return now -> now instanceof LifeView view ? view.holding(stamp) : now;
        };
    return new LifeView(
        camera,
        loads,
        unframed,
        hasMoved,
        tool,
        clipboard,
        new Effect(Optional.of(job), Optional.empty(), ""));
  }

  /** Returns the cells that some pixels make in a direction. */
  Point step(Direction direction, int pixels) {
    return Point.of((long) pixels * direction.dx(), (long) pixels * direction.dy())
        .scaled(camera.scale());
  }

  /** Returns this view panned after its cursor, if that has left the window by a step. */
  LifeView following(Point step, Size size) {
    return tool.cursor().filter(cell -> !camera.shows(cell, size)).isPresent()
        ? with(camera.panned(step))
        : this;
  }

  @Override
  public Matrix draw(LifeState state, Scene scene) {
    LifeView view = framed(state, scene.size());
    Canvas canvas = new Canvas(scene.size());
    CellPainter painter = new CellPainter(canvas, view.camera);
    painter.universe(
        state.looks().shown(state.universe()), state.classic() ? Role.PHOSPHOR : Role.CELL);
    view.tool.draw(painter, state);
    // The status line is drawn without the window's size, which a fitted camera depends on.
    String ratio = " " + view.camera.ratio() + " ";
    canvas.text(scene.size().width() - ratio.length(), scene.size().height() - 1, ratio, Role.DIM);
    return canvas.toMatrix();
  }

  @Override
  public Reaction<LifeState> react(LifeState state, Scene scene, Input input) {
    Size size = scene.size();
    LifeView view = framed(state, size);
    if (input instanceof Input.Key key) {
      boolean nothingToClose = key.action().equals("back") && view.tool instanceof PanTool;
      return nothingToClose
          ? Reaction.show(effect.equals(Effect.NONE) ? this : view)
          : view.tool
              .press(view, state, size, key)
              .orElseGet(() -> view.press(state, size, key.action()));
    }
    return input instanceof Input.Mouse mouse
        ? view.point(state, size, mouse)
        : view.paste(((Input.Paste) input).text(), state);
  }

  private Reaction<LifeState> press(LifeState state, Size size, String action) {
    Point focus = tool.cursor().orElse(camera.centre());
    return switch (action) {
      case "zoom-in" -> Reaction.show(with(camera.at(focus).zoomed(-1)));
      case "zoom-out" -> Reaction.show(with(camera.at(focus).zoomed(1)));
      case "fit" ->
          Reaction.show(
              tool instanceof SelectTool selection
                  ? with(Camera.fitting(selection.box(), state.universe().rule(), size))
                  : with(Camera.fitting(state.universe(), size)).using(PanTool.IDLE));
      case "library" -> Reaction.show(LibraryView.over(this));
      case "select" -> Reaction.show(using(SelectTool.at(focus, camera)));
      case "paste" ->
          Reaction.show(
              holding(
                  clipboard.orElseThrow(() -> new BadInputException("nothing has been copied"))));
      case "identify", "info" -> LifeCommands.run(this, state, action).orElseThrow();
      case "cut", "crop", "fill" -> throw new BadInputException("select a box first");
      case "step-back" -> Reaction.play(this, 0, "back");
      case "step", "clear", "faster", "slower", "longer", "shorter", "rewind" ->
          Reaction.play(this, 0, action);
      default -> Reaction.show(this);
    };
  }

  private Reaction<LifeState> point(LifeState state, Size size, Input.Mouse mouse) {
    if (mouse.gesture() != Input.Gesture.WHEEL_UP && mouse.gesture() != Input.Gesture.WHEEL_DOWN) {
      return tool.point(this, state, size, mouse);
    }
    Point cell = camera.cellAt(mouse.x(), mouse.y(), size);
    return Reaction.show(
        with(
            camera
                .zoomed(mouse.gesture() == Input.Gesture.WHEEL_UP ? -1 : 1)
                .anchored(cell, mouse.x(), mouse.y(), size)));
  }

  /** A paste replaces the universe, unless there is a cursor to carry it. */
  private Reaction<LifeState> paste(String text, LifeState state) {
    return tool instanceof PanTool
        ? Reaction.play(this, 0, "load " + LifeMoves.PASTED + "\n" + text)
        : Reaction.show(awaiting(files -> LifeCommands.stamp(text, "", state, files)));
  }

  @Override
  public Optional<Reaction<LifeState>> command(LifeState state, Scene scene, String line) {
    LifeView view = framed(state, scene.size());
    return LifeGame.plainly(() -> LifeCommands.run(view, state, line))
        .or(() -> Optional.of(Reaction.play(view, 0, line)));
  }

  @Override
  public List<String> completions(Setup setup, String line, PlayerFiles files) {
    return Completions.of(line, setup, files);
  }

  @Override
  public Optional<Editor.Job<LifeState>> job() {
    return effect.job();
  }

  @Override
  public Optional<String> copied() {
    return effect.copied();
  }

  @Override
  public LifeState selected(LifeState state) {
    Universe universe = state.universe();
    return toolFor(state) instanceof SelectTool selection
        ? state.loaded(Pattern.of(universe.with(universe.states().within(selection.box()))))
        : state;
  }

  @Override
  public Optional<Move> bookmark(LifeState state) {
    boolean isNew =
        hasMoved
            && isFor(state)
            && !state.looks().camera().map(Camera::place).equals(Optional.of(camera.place()));
    return isNew ? Optional.of(new Move(0, "look " + camera.place())) : Optional.empty();
  }

  /** As in vim, the key that redoes copies a selection. */
  @Override
  public boolean takes(LifeState state, Input.Key key) {
    return key.action().equals("redo") && toolFor(state) instanceof SelectTool;
  }

  @Override
  public Size minimumSize(LifeState state) {
    return new Size(10, 2);
  }

  @Override
  public ImmutableList<String> facts(LifeState state) {
    return LifeFacts.of(state, toolFor(state));
  }

  @Override
  public String advice(LifeState state) {
    return effect.news().isEmpty()
        ? toolFor(state).advice(state)
        : effect.news() + "  {paste} paste";
  }

  /** Returns this view with a tool that has moved one step, and the camera following it. */
  LifeView stepping(Direction way, Size size, Function<Point, Tool> moved) {
    Point step = step(way, 1);
    return using(moved.apply(step)).following(step, size);
  }
}
