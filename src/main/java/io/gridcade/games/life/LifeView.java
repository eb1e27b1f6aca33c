package io.gridcade.games.life;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.automata.Point;
import org.jspecify.annotations.Nullable;

/** Shows Life, and pans over it or moves a cursor on it. */
record LifeView(Camera camera, @Nullable Point cursor) implements View<LifeState> {
  private static final int PAN_PIXELS = 4;

  @Override
  public Matrix draw(LifeState state, Scene scene) {
    Canvas canvas = new Canvas(scene.size());
    CellPainter painter = new CellPainter(canvas, camera);
    Role role = state.classic() ? Role.PHOSPHOR : Role.CELL;
    painter.grid(state.universe().grid(), role);
    painter.cells(state.universe().cells(), role);
    if (cursor != null) {
      painter.cursor(cursor, state.universe().cells().isAlive(cursor));
    }
    return canvas.toMatrix();
  }

  @Override
  public Reaction<LifeState> react(LifeState state, Scene scene, Input input) {
    if (!(input instanceof Input.Key key)) {
      return Reaction.show(this);
    }
    if (key.direction().isPresent()) {
      Point step = Point.of(key.direction().get().dx(), key.direction().get().dy());
      if (cursor == null) {
        return Reaction.show(new LifeView(camera.panned(step.scaled(PAN_PIXELS / 2)), null));
      }
      Point moved = cursor.plus(step);
      return Reaction.show(
          new LifeView(camera.shows(moved, scene.size()) ? camera : camera.panned(step), moved));
    }
    return switch (key.action()) {
      case "choose" ->
          cursor == null
              ? Reaction.show(new LifeView(camera, camera.centre()))
              : Reaction.play(this, 0, "toggle " + cursor.x() + " " + cursor.y());
      case "back" -> Reaction.show(cursor == null ? this : new LifeView(camera, null));
      case "step", "clear", "faster", "slower" -> Reaction.play(this, 0, key.action());
      default -> Reaction.show(this);
    };
  }

  @Override
  public Size minimumSize(LifeState state) {
    return new Size(10, 2);
  }

  @Override
  public ImmutableList<String> facts(LifeState state) {
    return ImmutableList.of(
        "Gen " + state.universe().generation(),
        "Pop " + state.universe().cells().population(),
        state.tickMillis() + " ms");
  }

  @Override
  public String advice(LifeState state) {
    return cursor == null
        ? "{choose} draw  {step} step  {faster} {slower} speed  {clear} clear"
        : "{choose} toggle  {back} done";
  }
}
