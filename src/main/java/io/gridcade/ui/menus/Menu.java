package io.gridcade.ui.menus;

import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.core.loop.Async;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.text.Columns;
import io.gridcade.core.text.Paragraphs;
import io.gridcade.ui.Bars;
import io.gridcade.ui.HelpScreen;
import io.gridcade.ui.KeyMap;
import io.gridcade.ui.Prompt;
import io.gridcade.ui.Screen;
import io.gridcade.ui.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of rows under a heading, worked by keys or the mouse. */
abstract class Menu implements Screen {
  private static final int MARGIN = 3;

  /** The lines of a row that a finger can hit. */
  private static final int TOUCH_PITCH = 3;

  /** The columns at the end of a row that lead sideways. */
  private static final int SIDEWAYS_WIDTH = 6;

  final Session session;

  /** What is under way for this menu, and ends with it. */
  final List<Task> tasks = new ArrayList<>();

  private final String title;
  private Settings keysAreFor;
  private KeyMap keys;
  private int selected;
  private @Nullable Prompt prompt;
  private Consumer<String> onAnswer = answer -> {};

  Menu(Session session, String title) {
    this.session = session;
    this.title = title;
    this.keysAreFor = session.player().settings();
    this.keys = KeyMap.forMenus(keysAreFor);
  }

  /** Returns the rows as they are now. */
  abstract List<Row> rows();

  /** Returns what stands above the rows, given the room that they leave. */
  abstract Matrix heading(Size room);

  /** Returns what the top line says beside the title. */
  List<String> facts() {
    return List.of();
  }

  /** Returns the keys in the bottom right corner. */
  String exits() {
    return "{back} back  {help} help";
  }

  /** Acts on the key that goes back. */
  void back() {
    session.pop();
  }

  /** Reads something that the menu shows, and redraws once it has come. */
  final <T> void read(Async<T> work, Consumer<T> receiver) {
    tasks.add(
        work.start(
            receiver.andThen(answer -> session.redraw()),
            failure -> Failures.report("Reading for a menu", failure)));
  }

  @Override
  public void closed() {
    tasks.forEach(Task::cancel);
    tasks.clear();
  }

  /** Asks for a line of text. */
  final void ask(String question, String text, Consumer<String> receiver) {
    prompt = Prompt.of(question, text);
    onAnswer = receiver;
  }

  /** Where the rows stand in a window. */
  private record Layout(Matrix heading, int top, int first, int count) {}

  private int pitch() {
    return keys().isTouch() ? TOUCH_PITCH : 1;
  }

  private Layout layout(Size size, int rows) {
    Size inside = Bars.inside(size);
    int count = Math.min(rows, inside.height() / pitch());
    Matrix heading = heading(new Size(inside.width(), inside.height() - count * pitch()));
    int used = heading.size().height() + count * pitch();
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
    if (keys().isTouch()) {
      drawButtons(canvas, rows, layout);
    } else {
      drawLines(canvas, rows, layout);
    }
    if (!title.isEmpty() || !facts().isEmpty()) {
      Bars.bar(canvas, title.isEmpty() ? "Gridcade" : title, facts(), "");
    }
    String hints =
        keys().isTouch()
            ? (layout.count < rows.size() ? "{up}{down} more" : "")
            : rows.isEmpty() ? "" : "{up}{down} move  " + rows.get(selected).hints();
    Bars.footer(canvas, keys(), hints, exits(), session.notice());
    if (prompt != null) {
      prompt.draw(canvas);
    }
    return canvas.toMatrix();
  }

  private void drawLines(Canvas canvas, List<Row> rows, Layout layout) {
    int labels = 0;
    int values = 0;
    for (Row row : rows) {
      labels = Math.max(labels, Canvas.width(row.label()));
      values = Math.max(values, Canvas.width(row.value()));
    }
    int width = Math.min(canvas.size().width(), labels + Math.max(values, 14) + 3 * MARGIN);
    int left = (canvas.size().width() - width) / 2;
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
  }

  private void drawButtons(Canvas canvas, List<Row> rows, Layout layout) {
    int width = canvas.size().width();
    for (int i = 0; i < layout.count; i++) {
      Row row = rows.get(layout.first + i);
      int y = layout.top + i * TOUCH_PITCH;
      canvas.text(2, y, row.label().strip(), Role.ACCENT);
      canvas.text(
          2,
          y + 1,
          Columns.truncate(
              row.value().stripTrailing(), Math.max(MARGIN, width - SIDEWAYS_WIDTH - 2)),
          Role.TEXT);
      canvas.fill(1, y + 2, new Size(width - 2, 1), '─', Role.DIM);
      if (row.hasMore()) {
        canvas.fill(width - SIDEWAYS_WIDTH, y, new Size(SIDEWAYS_WIDTH - 1, 2), ' ', Role.BAR);
        canvas.text(width - SIDEWAYS_WIDTH + 1, y, "...", Role.BAR);
      }
    }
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
            : input instanceof Input.Mouse mouse ? point(mouse, rows) : "";
    switch (action) {
      case "back" -> back();
      case "quit" -> session.pop();
      case "help" -> session.push(HelpScreen.forMenus(session, keys()));
      default -> {
        if (keys().isTouch() && (action.equals("up") || action.equals("down"))) {
          // A finger drags the rows along, by half a window.
          Layout layout = layout(session.size(), rows.size());
          selected =
              Math.max(
                  0,
                  layout.first
                      + layout.count / 2
                      + (action.equals("up") ? 1 : -1) * Math.max(1, layout.count / 2));
        } else if (!rows.isEmpty()) {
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
  private String point(Input.Mouse mouse, List<Row> rows) {
    Layout layout = layout(session.size(), rows.size());
    int line = Math.floorDiv(mouse.y() - layout.top, pitch());
    if (mouse.gesture() == Input.Gesture.PRESS && line >= 0 && line < layout.count) {
      selected = layout.first + line;
      return keys().isTouch()
              && rows.get(selected).hasMore()
              && mouse.x() >= session.size().width() - SIDEWAYS_WIDTH
          ? "right"
          : "choose";
    }
    return switch (mouse.gesture()) {
      case WHEEL_UP -> "up";
      case WHEEL_DOWN -> "down";
      default -> "";
    };
  }

  KeyMap keys() {
    if (!keysAreFor.equals(session.player().settings())) {
      keysAreFor = session.player().settings();
      keys = KeyMap.forMenus(keysAreFor);
    }
    return keys;
  }

  @Override
  public PageState pageState() {
    return prompt == null ? keys().pageState("") : keys().pageState("").prompting();
  }
}
