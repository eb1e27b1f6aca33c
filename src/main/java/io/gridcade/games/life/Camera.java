package io.gridcade.games.life;

import com.google.common.primitives.Ints;
import io.gridcade.api.Size;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.cells.Raster;

/**
 * Which part of the plane a window shows, and how large.
 *
 * @param centre the cell in the middle of the window
 * @param zoom 0 for two columns a cell, 1 for half blocks, 2 for braille, and from there twice the
 *     cells to a dot at each step
 */
record Camera(Point centre, int zoom) {
  static final int SQUARES = 0;
  static final int HALF_BLOCKS = 1;
  static final int BRAILLE = 2;

  private static final int FARTHEST = 300;

  /** Returns the nearest camera that shows all the cells. */
  static Camera fitting(Cells cells, Size window) {
    Box box = cells.bounds().orElse(new Box(Point.ORIGIN, Point.ORIGIN));
    Camera camera = new Camera(box.centre(), SQUARES);
    while (camera.zoom < FARTHEST
        && !(camera.shows(box.first(), window) && camera.shows(box.last(), window))) {
      camera = camera.zoomed(1);
    }
    return camera;
  }

  /** Returns this camera moved so that a cell lies under a character of the window. */
  Camera anchored(Point cell, int column, int row, Size window) {
    return panned(cell.minus(cellAt(column, row, window)));
  }

  Camera zoomed(int steps) {
    return new Camera(centre, Ints.constrainToRange(zoom + steps, SQUARES, FARTHEST));
  }

  Camera panned(Point cells) {
    return new Camera(centre.plus(cells), zoom);
  }

  /** Returns the exponent of the cells along a pixel's side. */
  int scale() {
    return Math.max(0, zoom - BRAILLE);
  }

  /** Returns how many pixels a window has. */
  Size pixels(Size window) {
    return new Size(pixelX(window.width()), pixelY(window.height()));
  }

  int pixelX(int column) {
    return switch (zoom) {
      case SQUARES -> Math.floorDiv(column, 2);
      case HALF_BLOCKS -> column;
      default -> 2 * column;
    };
  }

  int pixelY(int row) {
    return row << Math.min(zoom, BRAILLE);
  }

  int column(int pixelX) {
    return switch (zoom) {
      case SQUARES -> 2 * pixelX;
      case HALF_BLOCKS -> pixelX;
      default -> Math.floorDiv(pixelX, 2);
    };
  }

  int row(int pixelY) {
    return pixelY >> Math.min(zoom, BRAILLE);
  }

  /** Returns the window's top left pixel, counted from the origin. */
  Point corner(Size window) {
    Size pixels = pixels(window);
    return centre.scaled(-scale()).minus(Point.of(pixels.width() / 2, pixels.height() / 2));
  }

  Point cellAt(int column, int row, Size window) {
    return corner(window).plus(Point.of(pixelX(column), pixelY(row))).scaled(scale());
  }

  /** Returns a cell's pixel, counted from the window's top left. */
  Point pixelOf(Point cell, Size window) {
    return cell.scaled(-scale()).minus(corner(window));
  }

  boolean shows(Point cell, Size window) {
    Size pixels = pixels(window);
    return new Box(Point.ORIGIN, Point.of(pixels.width() - 1, pixels.height() - 1))
        .contains(pixelOf(cell, window));
  }

  Raster raster(Cells cells, Size window) {
    Size pixels = pixels(window);
    return Raster.of(cells, corner(window), scale(), pixels.width(), pixels.height());
  }
}
