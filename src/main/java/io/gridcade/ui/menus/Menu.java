package io.gridcade.ui.menus;

import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.arcade.display.PageState;
import io.gridcade.core.text.Columns;
import io.gridcade.core.text.Paragraphs;
import io.gridcade.ui.Bars;
import io.gridcade.ui.HelpScreen;
import io.gridcade.ui.KeyMap;
import io.gridcade.ui.Prompt;
import io.gridcade.ui.Screen;
import io.gridcade.ui.Session;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of rows under a heading, worked by keys or the mouse. */
abstract class Menu implements Screen {
  private static final int MARGIN = 3;

  final Session session;
  private final String title;
  private int selected;
  private @Nullable Prompt prompt;
  private Consumer<String> onAnswer = answer -> {};

  Menu(Session session, String title) {
    this.session = session;
    this.title = title;
  }

  /** Returns the rows as they are now. */
  abstract List<Row> rows();

  /** Returns what stands above the rows, given the room that they leave. */
  abstract Matrix heading(Size room);

  /** Returns the keys in the bottom right corner. */
  String exits() {
    return "{back} back  {help} help";
  }

  /** Acts on the key that goes back. */
  void back() {
    session.pop();
  }

  /** Asks for a line of text. */
  final void ask(String question, Consumer<String> receiver) {
    prompt = Prompt.empty(question);
    onAnswer = receiver;
  }

  /** Where the rows stand in a window. */
  private record Layout(Matrix heading, int top, int first, int count) {}

  private Layout layout(Size size, int rows) {
    Size inside = Bars.inside(size);
    int count = Math.min(rows, inside.height());
    Matrix heading = heading(new Size(inside.width(), inside.height() - count));
    int used = heading.size().height() + count;
    int first = Ints.constrainToRange(selected - count / 2, 0, rows - count);
    return new Layout(
        heading,
        Bars.TOP + Math.max(0, inside.height() - used) / 2 + heading.size().height(),
        first,
        count);
  }

  /** Returns a heading of centred text and a blank line, or none if there is no room. */
  static Matrix caption(Size room, String text, Role role) {
    List<String> lines = Paragraphs.wrap(text, room.width() - 2);
    Canvas canvas =
        new Canvas(new Size(room.width(), lines.size() < room.height() ? lines.size() + 1 : 0));
    for (int i = 0; i < lines.size(); i++) {
      canvas.centred(i, lines.get(i), role);
    }
    return canvas.toMatrix();
  }

  @Override
  public Matrix draw(Size size) {
    List<Row> rows = rows();
    selected = Math.max(0, Math.min(selected, rows.size() - 1));
    Layout layout = layout(size, rows.size());
    Canvas canvas = new Canvas(size);
    canvas.paste(
        (size.width() - layout.heading.size().width()) / 2,
        layout.top - layout.heading.size().height(),
        layout.heading);
    int labels = 0;
    int values = 0;
    for (Row row : rows) {
      labels = Math.max(labels, Canvas.width(row.label()));
      values = Math.max(values, Canvas.width(row.value()));
    }
    int width = Math.min(size.width(), labels + Math.max(values, 14) + 3 * MARGIN);
    int left = (size.width() - width) / 2;
    for (int i = 0; i < layout.count; i++) {
      Row row = rows.get(layout.first + i);
      boolean chosen = layout.first + i == selected;
      canvas.text(
          left,
          layout.top + i,
          Columns.padEnd((chosen ? " ► " : "   ") + row.label(), width),
          chosen ? Role.SELECTED : Role.TEXT);
      canvas.text(
          left + labels + 2 * MARGIN,
          layout.top + i,
          Columns.truncate(
              row.value().stripTrailing(), Math.max(MARGIN, width - labels - 2 * MARGIN)),
          chosen ? Role.SELECTED : Role.DIM);
    }
    if (!title.isEmpty()) {
      Bars.bar(canvas, title, List.of(), "");
    }
    Bars.footer(
        canvas,
        keys(),
        rows.isEmpty() ? "" : "{up}{down} move  " + rows.get(selected).hints(),
        exits(),
        session.notice());
    if (prompt != null) {
      prompt.draw(canvas);
    }
    return canvas.toMatrix();
  }

  @Override
  public void handle(Input input) {
    if (prompt != null) {
      Prompt open = prompt;
      // An answer that is refused closes the prompt too, so that the refusal shows.
      prompt = null;
      prompt = open.handle(input, onAnswer).orElse(null);
      return;
    }
    List<Row> rows = rows();
    String action =
        input instanceof Input.Key key
            ? keys().resolve(key).action()
            : input instanceof Input.Mouse mouse ? point(mouse, rows.size()) : "";
    switch (action) {
      case "back" -> back();
      case "quit" -> session.pop();
      case "help" -> session.push(HelpScreen.forMenus(session, keys()));
      default -> {
        if (!rows.isEmpty()) {
          act(action, rows);
        }
      }
    }
  }

  private void act(String action, List<Row> rows) {
    Row row = rows.get(Math.min(selected, rows.size() - 1));
    switch (action) {
      case "up" -> selected = Math.floorMod(selected - 1, rows.size());
      case "down" -> selected = Math.floorMod(selected + 1, rows.size());
      case "left" -> row.onSideways().accept(-1);
      case "right" -> row.onSideways().accept(1);
      case "choose" -> row.onChoose().run();
      default -> {}
    }
  }

  /** Returns the action that a gesture stands for, having selected the row under a click. */
  private String point(Input.Mouse mouse, int rows) {
    Layout layout = layout(session.size(), rows);
    int line = mouse.y() - layout.top;
    if (mouse.gesture() == Input.Gesture.PRESS && line >= 0 && line < layout.count) {
      selected = layout.first + line;
      return "choose";
    }
    return switch (mouse.gesture()) {
      case WHEEL_UP -> "up";
      case WHEEL_DOWN -> "down";
      default -> "";
    };
  }

  KeyMap keys() {
    return KeyMap.forMenus(session.player().settings());
  }

  @Override
  public PageState pageState() {
    return keys().pageState("");
  }
}
