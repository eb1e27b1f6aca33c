package io.gridcade.automata.objects;

import org.jspecify.annotations.Nullable;

/**
 * Cells that are near each other.
 *
 * @param kind what they do alone, if they come back
 * @param extent the cells that they cover in a period, or else now
 */
record Cluster(Bitmap cells, Classifier.@Nullable Kind kind, Bitmap extent) {
  private static final int NEAR = 2;

  static Cluster of(Bitmap cells, Classifier classifier) {
    Classifier.Kind kind = classifier.kindOf(cells).orElse(null);
    return new Cluster(
        cells, kind, kind == null ? cells : kind.envelope().moved(cells.left, cells.top));
  }

  boolean moves() {
    return kind != null && (kind.dx() != 0 || kind.dy() != 0);
  }

  /** Returns the cells a generation that it moves east (axis 0) or south (axis 1). */
  private double speed(int axis) {
    return kind == null ? 0 : (double) (axis == 0 ? kind.dx() : kind.dy()) / kind.period();
  }

  boolean keepsPaceWith(Cluster other) {
    return speed(0) == other.speed(0) && speed(1) == other.speed(1);
  }

  /** Returns whether a cell of each can have a neighbour in common, in some phases. */
  boolean touches(Cluster other, boolean withCorners) {
    if (extent.distanceTo(other.extent) > NEAR) {
      return false;
    }
    for (int y = extent.top; y < extent.top + extent.height; y++) {
      for (int x = extent.left; x < extent.left + extent.width; x += Long.SIZE) {
        if ((extent.row(x, y) & other.zone(x, y, withCorners)) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private long zone(int x, int y, boolean withCorners) {
    long zone = 0;
    for (int dy = -NEAR; dy <= NEAR; dy++) {
      int across = Math.abs(dy) == NEAR && !withCorners ? NEAR - 1 : NEAR;
      for (int dx = -across; dx <= across; dx++) {
        zone |= extent.row(x + dx, y + dy);
      }
    }
    return zone;
  }

  /**
   * Returns in how many generations the box of this one is clear of another's for good, or 0 if it
   * is now.
   */
  double passes(Cluster other) {
    double meets = 0;
    double parts = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 2; axis++) {
      int ours = axis == 0 ? extent.left : extent.top;
      int theirs = axis == 0 ? other.extent.left : other.extent.top;
      // Half a cell more, since a ship's box moves in steps.
      double least = theirs - ours - (axis == 0 ? extent.width : extent.height) - NEAR + 0.5;
      double most =
          theirs - ours + (axis == 0 ? other.extent.width : other.extent.height) + NEAR - 0.5;
      double speed = speed(axis) - other.speed(axis);
      meets = Math.max(meets, Math.min(least / speed, most / speed));
      parts = Math.min(parts, Math.max(least / speed, most / speed));
    }
    return meets <= parts ? parts : 0;
  }
}
