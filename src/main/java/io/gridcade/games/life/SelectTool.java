package io.gridcade.games.life;

import io.gridcade.api.Input;
import io.gridcade.api.Reaction;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.Point;
import java.util.Optional;

/**
 * Selects the box between an anchor and the cursor. Each is the cells of a pixel or a character.
 *
 * @param isCarrying whether the movement keys nudge the cells, and not the cursor
 */
record SelectTool(Box anchor, Box end, boolean isCarrying) implements Tool {
  private static final int USUAL_PERCENT = 50;

  static SelectTool at(Point cell, Camera camera) {
    Point first = cell.scaled(-camera.scale()).scaled(camera.scale());
    Box pixel =
        new Box(first, first.plus(Point.of(1, 1).scaled(camera.scale())).minus(Point.of(1, 1)));
    return new SelectTool(pixel, pixel, false);
  }

  Box box() {
    return new Box(anchor.first().min(end.first()), anchor.last().max(end.last()));
  }

  @Override
  public void draw(CellPainter painter, LifeState state) {
    painter.selection(box());
  }

  @Override
  public Optional<Reaction<LifeState>> press(
      LifeView view, LifeState state, Size size, Input.Key key) {
    if (key.direction().isPresent()) {
      Point step = view.step(key.direction().get(), 1);
      LifeView moved =
          view.using(
                  new SelectTool(
                      isCarrying ? anchor.moved(step) : anchor, end.moved(step), isCarrying))
              .following(step, size);
      return Optional.of(
          isCarrying ? edit(moved, "nudge", " " + MoveText.of(step)) : Reaction.show(moved));
    }
    LifeView done = view.using(PanTool.IDLE);
    return Optional.ofNullable(
        switch (key.action()) {
          case "back", "select" -> Reaction.show(done);
          case "choose" -> Reaction.show(view.using(new SelectTool(anchor, end, !isCarrying)));
          case "redo" -> Reaction.show(copy(done, state));
          case "cut" -> edit(copy(done, state), "cut", "");
          case "clear" -> edit(view, "cut", "");
          case "crop" -> edit(view, "crop", "");
          case "flip" -> edit(view, "flip", "");
          case "fill" -> fill(view, state, "");
          case "rotate" -> {
            Box turned = box().turned();
            yield edit(
                view.using(
                    new SelectTool(
                        new Box(turned.first(), turned.first()),
                        new Box(turned.last(), turned.last()),
                        isCarrying)),
                "turn",
                "");
          }
          default -> null;
        });
  }

  private LifeView copy(LifeView view, LifeState state) {
    return view.copying(
        Stamp.of(state.universe().states().within(box()), box()), state.universe().rule());
  }

  Reaction<LifeState> fill(LifeView view, LifeState state, String percent) {
    return edit(
        view,
        "fill",
        " "
            + (percent.isEmpty() ? USUAL_PERCENT : percent.replace("%", ""))
            + " "
            + LifeMoves.seed(state));
  }

  private Reaction<LifeState> edit(LifeView view, String verb, String more) {
    return Reaction.play(view, 0, verb + " " + MoveText.of(box()) + more);
  }

  @Override
  public Reaction<LifeState> point(LifeView view, LifeState state, Size size, Input.Mouse mouse) {
    Box under = view.camera().cellsAt(mouse.x(), mouse.y(), size);
    return Reaction.show(
        switch (mouse.gesture()) {
          case PRESS -> view.using(new SelectTool(under, under, false));
          case DRAG -> view.using(new SelectTool(anchor, under, false));
          default -> view;
        });
  }

  @Override
  public Optional<Point> cursor() {
    return Optional.of(end.first());
  }

  @Override
  public String fact(LifeState state) {
    return (isCarrying ? "Moving " : "Box ")
        + LifeFacts.grouped(box().width())
        + "x"
        + LifeFacts.grouped(box().height());
  }

  @Override
  public String advice(LifeState state) {
    return "{redo} copy  {cut} cut  {choose} "
        + (isCarrying ? "drop" : "move")
        + "  {rotate} turn  {flip} flip  {back} done  {identify} identify  {clear} clear  {crop}"
        + " crop  {fill} fill";
  }
}
