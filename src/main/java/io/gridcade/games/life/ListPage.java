package io.gridcade.games.life;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Editor;
import io.gridcade.api.Input;
import io.gridcade.api.Move;
import io.gridcade.api.PlayerFiles;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.automata.Universe;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A page over the universe with a list on its left, of which one row is chosen. */
interface ListPage extends Editor<LifeState> {
  int TOP = 2;

  /** Returns the view that Esc leads back to. */
  LifeView below();

  int selected();

  int rows(LifeState state);

  ListPage selecting(int row);

  /** Takes a key that does not move through the list. */
  Reaction<LifeState> press(LifeState state, Scene scene, Input.Key key);

  @Override
  default Reaction<LifeState> react(LifeState state, Scene scene, Input input) {
    int page = Math.max(1, scene.size().height() - TOP);
    int row = selected();
    if (input instanceof Input.Mouse mouse) {
      row =
          switch (mouse.gesture()) {
            case WHEEL_UP -> row - 1;
            case WHEEL_DOWN -> row + 1;
            case PRESS -> firstShown(state, scene.size()) + mouse.y() - TOP;
            default -> row;
          };
    } else if (input instanceof Input.Key key) {
      switch (key.direction().isPresent() || key.action().equals("back")
          ? key.action()
          : key.name()) {
        case "up" -> row--;
        case "down" -> row++;
        case "pgup" -> row -= page;
        case "pgdn" -> row += page;
        case "esc", "back" -> {
          return Reaction.show(below());
        }
        default -> {
          return press(state, scene, key);
        }
      }
    }
    return Reaction.show(selecting(Math.max(0, Math.min(row, rows(state) - 1))));
  }

  private int firstShown(LifeState state, Size size) {
    int room = Math.max(1, size.height() - TOP);
    return Ints.constrainToRange(selected() - room / 2, 0, Math.max(0, rows(state) - room));
  }

  default void drawList(Canvas canvas, LifeState state, int width, IntFunction<String> label) {
    int first = firstShown(state, canvas.size());
    for (int row = first; row < Math.min(rows(state), first + canvas.size().height()); row++) {
      String text =
          Ascii.truncate((row == selected() ? " ► " : "   ") + label.apply(row), width - 2, "…");
      canvas.text(
          0,
          TOP + row - first,
          Strings.padEnd(text, width - 2, ' '),
          row == selected() ? Role.SELECTED : Role.TEXT);
    }
  }

  /** Draws a universe as large as it fits, from a place to the canvas's bottom right. */
  static void drawFitted(Canvas canvas, int left, int top, Universe universe) {
    Canvas preview =
        new Canvas(new Size(canvas.size().width() - left, canvas.size().height() - top));
    new CellPainter(preview, Camera.fitting(universe, preview.size()))
        .universe(universe, Role.CELL);
    canvas.paste(left, top, preview.toMatrix());
  }

  @Override
  default Optional<Reaction<LifeState>> command(LifeState state, Scene scene, String line) {
    return below().command(state, scene, line);
  }

  @Override
  default List<String> completions(Setup setup, String line, PlayerFiles files) {
    return below().completions(setup, line, files);
  }

  @Override
  default Optional<Move> bookmark(LifeState state) {
    return below().bookmark(state);
  }

  @Override
  default Size minimumSize(LifeState state) {
    return below().minimumSize(state);
  }
}
