package io.gridcade.ui;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.core.text.Paragraphs;
import java.util.List;

/** The lines above and below every screen, and the boxes that are laid over one. */
public final class Bars {
  public static final int TOP = 1;

  private static final int ROWS = 2;
  private static final String GAP = "  ";

  private Bars() {}

  public static Size inside(Size window) {
    return new Size(window.width(), window.height() - ROWS);
  }

  public static Input.Mouse inside(Input.Mouse mouse) {
    return new Input.Mouse(mouse.gesture(), mouse.x(), mouse.y() - TOP);
  }

  public static Size around(Size view) {
    return new Size(view.width(), view.height() + ROWS);
  }

  /** Returns the screen for a window that cannot hold a view. */
  public static Matrix tooSmall(Size window, Size view, String moreAdvice) {
    Canvas canvas = new Canvas(window);
    List<String> lines =
        Paragraphs.wrap(
            "Needs "
                + around(view)
                + ".\nThis window is "
                + window
                + ".\nEnlarge it to play on."
                + moreAdvice,
            window.width());
    if (lines.size() > window.height()) {
      lines = Paragraphs.wrap(around(view).toString(), window.width());
    }
    for (int i = 0; i < lines.size(); i++) {
      canvas.centred(
          Math.max(0, window.height() - lines.size()) / 2 + i,
          lines.get(i),
          i == 0 ? Role.WARNING : Role.TEXT);
    }
    return canvas.toMatrix();
  }

  /** Draws the status line, with as many facts as fit. */
  public static void bar(Canvas canvas, String title, List<String> facts, String tag) {
    int width = canvas.size().width();
    canvas.fill(0, 0, new Size(width, 1), ' ', Role.BAR);
    int end = tag.isEmpty() ? width : width - tag.length() - 2;
    int x = canvas.text(0, 0, " " + title + " ", Role.SELECTED) - 1;
    for (String fact : facts) {
      if (x + GAP.length() + Canvas.width(fact) <= end) {
        x = canvas.text(x + GAP.length(), 0, fact, Role.BAR) + 1;
      }
    }
    if (!tag.isEmpty()) {
      canvas.text(end, 0, " " + tag + " ", Role.SELECTED);
    }
  }

  /** Draws the bottom line: a notice if there is one, or else as many keys as fit. */
  public static void footer(Canvas canvas, KeyMap keys, String left, String right, String notice) {
    int width = canvas.size().width();
    int y = canvas.size().height() - 1;
    if (!notice.isEmpty()) {
      List<String> lines = Paragraphs.wrap(notice, width - 2);
      canvas.fill(0, y + 1 - lines.size(), new Size(width, lines.size()), ' ', Role.TEXT);
      for (int i = 0; i < lines.size(); i++) {
        canvas.text(1, y + 1 - lines.size() + i, lines.get(i), Role.WARNING);
      }
      return;
    }
    canvas.paste(0, y, keys.footer(left, right, width));
  }

  /** Draws the keys for the bottom line, some on the left and some on the right. */
  static Matrix keyLine(KeyMap keys, String left, String right, int width) {
    Canvas line = new Canvas(new Size(width, 1));
    Matrix corner = hints(keys, right, width - 2);
    int start = width - 1 - corner.size().width();
    line.paste(start, 0, corner);
    line.paste(1, 0, hints(keys, left, start - 1 - GAP.length()));
    return line.toMatrix();
  }

  /**
   * Draws hints such as {@code {pause} pause}, two spaces apart, leaving out those that overflow.
   */
  static Matrix hints(KeyMap keys, String hints, int room) {
    Canvas line = new Canvas(new Size(room, 1));
    int width = 0;
    for (String hint : Splitter.on(GAP).omitEmptyStrings().split(hints)) {
      int x = width == 0 ? 0 : width + GAP.length();
      boolean isAction = false;
      for (String part : Splitter.on(CharMatcher.anyOf("{}")).split(hint)) {
        x = line.text(x, 0, isAction ? keys.label(part) : part, isAction ? Role.ACCENT : Role.DIM);
        isAction = !isAction;
      }
      if (x > room) {
        break;
      }
      width = x;
    }
    Canvas fitted = new Canvas(new Size(width, 1));
    fitted.paste(0, 0, line.toMatrix());
    return fitted.toMatrix();
  }

  /** Draws one line over the top of the view, where it hides least. */
  public static void banner(Canvas canvas, String text, Role role) {
    canvas.centred(TOP, " " + text + " ", role);
  }

  public static void dialog(
      Canvas canvas, KeyMap keys, String title, Role role, List<String> text, String hints) {
    int room = canvas.size().width() - 4;
    List<String> lines = Paragraphs.wrap(String.join("\n", text), room);
    Matrix choices = hints(keys, hints, room);
    int width = choices.size().width();
    for (String line : lines) {
      width = Math.max(width, Canvas.width(line));
    }
    Canvas box = new Canvas(new Size(Math.min(room, width + 4) + 4, lines.size() + 6));
    box.frame(0, 0, box.size(), Canvas.ROUND, role);
    box.centred(0, " " + title + " ", role);
    for (int i = 0; i < lines.size(); i++) {
      box.centred(2 + i, lines.get(i), Role.TEXT);
    }
    box.paste((box.size().width() - choices.size().width()) / 2, lines.size() + 3, choices);
    canvas.pasteCentred(box.toMatrix());
  }
}
