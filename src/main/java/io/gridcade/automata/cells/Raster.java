package io.gridcade.automata.cells;

import java.util.BitSet;

/**
 * A rectangle of pixels, each lit if its square of 2^scale cells a side has a living cell. It costs
 * what its size does, whatever the population.
 */
public final class Raster {
  private static final int BLOCK_LEVELS = 6;
  private static final int BLOCK = 1 << BLOCK_LEVELS;

  private final int width;
  private final int height;
  private final int scale;
  private final BitSet pixels = new BitSet();

  private Raster(int width, int height, int scale) {
    this.width = width;
    this.height = height;
    this.scale = scale;
  }

  /** Returns the pixels from a corner on. The corner is counted in pixels from the origin. */
  public static Raster of(Cells cells, Point corner, int scale, int width, int height) {
    Raster raster = new Raster(width, height, scale);
    Point firstBlock = corner.scaled(-BLOCK_LEVELS);
    int left = -(corner.x().intValue() & (BLOCK - 1));
    int top = -(corner.y().intValue() & (BLOCK - 1));
    for (int row = 0; top + row * BLOCK < height; row++) {
      for (int column = 0; left + column * BLOCK < width; column++) {
        raster.paint(
            cells.nodeAt(scale + BLOCK_LEVELS, firstBlock.plus(Point.of(column, row))),
            left + column * BLOCK,
            top + row * BLOCK);
      }
    }
    return raster;
  }

  public boolean get(int x, int y) {
    return x < width && pixels.get(y * width + x);
  }

  private void paint(Node node, int x, int y) {
    int side = 1 << (node.level - scale);
    if (node.isEmpty() || x >= width || y >= height || x + side <= 0 || y + side <= 0) {
      return;
    }
    if (side == 1) {
      light(x, y);
    } else if (node.isLeaf()) {
      for (long rest = node.bits; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        light(x + ((bit & 7) >> scale), y + (bit >> 3 >> scale));
      }
    } else {
      paint(node.nw, x, y);
      paint(node.ne, x + side / 2, y);
      paint(node.sw, x, y + side / 2);
      paint(node.se, x + side / 2, y + side / 2);
    }
  }

  private void light(int x, int y) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels.set(y * width + x);
    }
  }
}
