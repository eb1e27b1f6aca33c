package io.gridcade.games.life;

import com.google.common.primitives.ImmutableIntArray;
import io.gridcade.api.Canvas;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.cells.Raster;
import io.gridcade.automata.rules.Grid;
import java.math.BigInteger;

/** Draws cells as a camera sees them. */
record CellPainter(Canvas canvas, Camera camera) {
  private static final String HALVES = " ▀▄█";
  private static final char NO_DOTS = '\u2800';

  /** The bit of each braille dot, for the left column and then the right. */
  private static final ImmutableIntArray DOTS =
      ImmutableIntArray.of(0x01, 0x02, 0x04, 0x40, 0x08, 0x10, 0x20, 0x80);

  /** Draws the living cells, and leaves the rest as it is. */
  void cells(Cells cells, Role role) {
    Raster raster = camera.raster(cells, canvas.size());
    for (int row = 0; row < canvas.size().height(); row++) {
      for (int column = 0; column < canvas.size().width(); column++) {
        char glyph = glyph(raster, camera.pixelX(column), camera.pixelY(row));
        if (glyph != ' ') {
          canvas.put(column, row, glyph, role);
        }
      }
    }
  }

  private char glyph(Raster raster, int x, int y) {
    if (camera.zoom() == Camera.SQUARES) {
      return raster.get(x, y) ? '█' : ' ';
    }
    if (camera.zoom() == Camera.HALF_BLOCKS) {
      return HALVES.charAt((raster.get(x, y) ? 1 : 0) + (raster.get(x, y + 1) ? 2 : 0));
    }
    int dots = 0;
    for (int dot = 0; dot < DOTS.length(); dot++) {
      dots |= raster.get(x + dot / 4, y + dot % 4) ? DOTS.get(dot) : 0;
    }
    return dots == 0 ? ' ' : (char) (NO_DOTS + dots);
  }

  /** Frames a bounded grid, and gives its dead cells a role. */
  void grid(Grid grid, Role role) {
    Point first = camera.pixelOf(grid.box().first(), canvas.size());
    Point last = camera.pixelOf(grid.box().last(), canvas.size());
    int left = camera.column(near(first.x()));
    int top = camera.row(near(first.y()));
    int width = camera.column(near(last.x())) + (camera.zoom() == Camera.SQUARES ? 2 : 1) - left;
    int height = camera.row(near(last.y())) + 1 - top;
    canvas.fill(left, top, new Size(width, height), ' ', role);
    if (!grid.isEndless()) {
      canvas.frame(
          left - 1,
          top - 1,
          new Size(width + 2, height + 2),
          grid.wraps() ? "······" : Canvas.ROUND,
          Role.DIM);
    }
  }

  /** Brings a pixel far outside any window near enough for int arithmetic. */
  private static int near(BigInteger pixel) {
    return pixel.bitLength() > 20 ? pixel.signum() << 20 : pixel.intValue();
  }

  /** Marks a cell with a shape that tells whether it lives, and which half of a character it is. */
  void cursor(Point cell, boolean alive) {
    Point pixel = camera.pixelOf(cell, canvas.size());
    int y = near(pixel.y());
    String mark =
        switch (camera.zoom()) {
          case Camera.SQUARES -> "[]";
          case Camera.HALF_BLOCKS -> y % 2 == 0 ? "▲" : "▼";
          default -> "+";
        };
    int column = camera.column(near(pixel.x()));
    canvas.text(column, camera.row(y), mark, Role.CURSOR);
    if (alive) {
      canvas.invert(column, camera.row(y), mark.length());
    }
  }
}
