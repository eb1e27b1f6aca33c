package io.gridcade.games.life;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.automata.Universe;
import java.util.List;

/** Searches the library, to open a pattern or to pick it up as a stamp. */
record LibraryView(LifeView below, String query, int selected) implements View<LifeState> {
  private static final int LIST_TOP = 2;
  private static final int LIST_WIDTH = 28;
  private static final int LONGEST_QUERY = 40;

  @Override
  public Matrix draw(LifeState state, Scene scene) {
    Canvas canvas = new Canvas(scene.size());
    int end = canvas.text(canvas.text(1, 0, "Search: ", Role.ACCENT), 0, query, Role.TEXT);
    canvas.invert(end, 0, 1);
    List<Library.Entry> found = Library.search(query);
    if (found.isEmpty()) {
      canvas.text(1, LIST_TOP, "No pattern matches.", Role.DIM);
      return canvas.toMatrix();
    }
    int first = firstShown(found.size(), scene.size());
    for (int i = first; i < found.size(); i++) {
      canvas.text(
          0,
          LIST_TOP + i - first,
          Strings.padEnd(
              (i == selected ? " ► " : "   ") + found.get(i).name(), LIST_WIDTH - 2, ' '),
          i == selected ? Role.SELECTED : Role.TEXT);
    }
    Library.Entry entry = found.get(selected);
    canvas.text(LIST_WIDTH, LIST_TOP, entry.name() + ": " + entry.behaviour(), Role.ACCENT);
    canvas.text(LIST_WIDTH, LIST_TOP + 1, entry.discoverer(), Role.DIM);
    Canvas preview =
        new Canvas(
            new Size(scene.size().width() - LIST_WIDTH, scene.size().height() - LIST_TOP - 2));
    Universe universe = entry.universe();
    new CellPainter(preview, Camera.fitting(universe, preview.size()))
        .universe(universe, Role.CELL);
    canvas.paste(LIST_WIDTH, LIST_TOP + 2, preview.toMatrix());
    return canvas.toMatrix();
  }

  private int firstShown(int count, Size size) {
    int room = Math.max(1, size.height() - LIST_TOP);
    return Ints.constrainToRange(selected - room / 2, 0, Math.max(0, count - room));
  }

  @Override
  public Reaction<LifeState> react(LifeState state, Scene scene, Input input) {
    List<Library.Entry> found = Library.search(query);
    if (input instanceof Input.Mouse mouse) {
      return select(
          found,
          switch (mouse.gesture()) {
            case WHEEL_UP -> selected - 1;
            case WHEEL_DOWN -> selected + 1;
            default ->
                mouse.gesture() == Input.Gesture.PRESS
                    ? firstShown(found.size(), scene.size()) + mouse.y() - LIST_TOP
                    : selected;
          });
    }
    if (!(input instanceof Input.Key key)) {
      return Reaction.show(this);
    }
    return switch (key.name()) {
      case "esc" -> Reaction.show(below);
      case "up" -> select(found, selected - 1);
      case "down" -> select(found, selected + 1);
      case "enter" ->
          found.isEmpty()
              ? Reaction.show(this)
              : Reaction.play(below, 0, "load " + found.get(selected).name());
      case "tab" ->
          Reaction.show(
              found.isEmpty()
                  ? this
                  : below.holding(
                      found.get(selected).universe().statesUnder(state.universe().rule())));
      case "backspace" ->
          Reaction.show(
              new LibraryView(below, query.substring(0, Math.max(0, query.length() - 1)), 0));
      default ->
          Reaction.show(
              new LibraryView(below, Ascii.truncate(query + key.typed(), LONGEST_QUERY, ""), 0));
    };
  }

  private Reaction<LifeState> select(List<Library.Entry> found, int index) {
    return Reaction.show(
        new LibraryView(below, query, Math.max(0, Math.min(index, found.size() - 1))));
  }

  @Override
  public boolean isTyping() {
    return true;
  }

  @Override
  public Size minimumSize(LifeState state) {
    return below.minimumSize(state);
  }

  @Override
  public ImmutableList<String> facts(LifeState state) {
    return ImmutableList.of("Library", Library.search(query).size() + " of " + Library.ALL.size());
  }

  @Override
  public String advice(LifeState state) {
    return "Type to search  Enter opens  Tab stamps  Esc goes back";
  }
}
