package io.gridcade.games.life;

import io.gridcade.api.Input;
import io.gridcade.api.Reaction;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.Point;
import java.util.Optional;

/**
 * Moves the camera.
 *
 * @param grip the cell that the mouse holds
 */
record PanTool(Optional<Point> grip) implements Tool {
  static final PanTool IDLE = new PanTool(Optional.empty());

  private static final int PANS_ACROSS = 12;

  @Override
  public void draw(CellPainter painter, LifeState state) {}

  @Override
  public Optional<Reaction<LifeState>> press(
      LifeView view, LifeState state, Size size, Input.Key key) {
    Camera camera = view.camera();
    if (key.action().equals("choose")) {
      return Optional.of(
          Reaction.show(
              view.with(camera.zoomed(-camera.zoom())).using(DrawTool.at(camera.centre()))));
    }
    int pixels = 2 * Math.max(1, camera.pixels(size).height() / PANS_ACROSS / 2);
    return key.direction()
        .map(way -> Reaction.show(view.with(camera.panned(view.step(way, pixels)))));
  }

  @Override
  public Reaction<LifeState> point(LifeView view, LifeState state, Size size, Input.Mouse mouse) {
    Camera camera = view.camera();
    return Reaction.show(
        switch (mouse.gesture()) {
          case PRESS ->
              view.using(new PanTool(Optional.of(camera.cellAt(mouse.x(), mouse.y(), size))));
          case DRAG ->
              view.with(
                  grip.map(cell -> camera.anchored(cell, mouse.x(), mouse.y(), size))
                      .orElse(camera));
          default -> view.using(IDLE);
        });
  }

  @Override
  public Optional<Point> cursor() {
    return Optional.empty();
  }

  @Override
  public String fact(LifeState state) {
    return "";
  }

  @Override
  public String advice(LifeState state) {
    return "{library} library  {choose} draw  {zoom-in} {zoom-out} zoom  {faster} {slower} speed "
        + " {fit} fit  {select} select  {identify} identify  {step} step  {rewind} rewind";
  }
}
