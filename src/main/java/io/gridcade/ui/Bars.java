package io.gridcade.ui;

import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.core.text.Paragraphs;
import java.util.List;
import java.util.stream.IntStream;

/** The lines above and below every screen, and a banner over one. */
public final class Bars {
  public static final int TOP = 1;

  private static final int ROWS = 2;
  private static final int BANNER_ROWS = 9;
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
    canvas.paste(0, y, keys.footer(left, right, width));
    if (!notice.isEmpty()) {
      List<String> lines = Paragraphs.wrap(notice, width - 2);
      canvas.fill(0, y + 1 - lines.size(), new Size(width, lines.size()), ' ', Role.TEXT);
      for (int i = 0; i < lines.size(); i++) {
        canvas.text(1, y + 1 - lines.size() + i, lines.get(i), Role.WARNING);
      }
    }
  }

  /** Draws one line over the top of the view, or just below if that would hide a piece. */
  public static void banner(Canvas canvas, String text, Role role) {
    Matrix view = canvas.toMatrix();
    int width = Math.min(view.size().width(), Canvas.width(text) + 2);
    int left = (view.size().width() - width) / 2;
    int row =
        IntStream.range(TOP, Math.min(TOP + BANNER_ROWS, view.size().height() - 1))
            .filter(y -> IntStream.range(left, left + width).noneMatch(x -> isPiece(view, x, y)))
            .findFirst()
            .orElse(TOP);
    canvas.centred(row, " " + text + " ", role);
  }

  private static boolean isPiece(Matrix view, int x, int y) {
    Role role = view.role(x, y);
    return view.isInverse(x, y) || (view.glyph(x, y) == '█' && role != Role.WALL);
  }
}
