package io.gridcade.automata.objects;

import io.gridcade.automata.bitmaps.Bitmap;
import io.gridcade.automata.bitmaps.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cells that are near each other.
 *
 * @param kind what the cells do alone, if they come back
 * @param extent the places that they cover in a period, or just the cells if they do not come back
 */
record Cluster(Bitmap cells, Classifier.@Nullable Periodic kind, Bitmap extent) {
  /** Cells that are farther apart than this have no neighbour in common. */
  static final int NEAR = 2;

  static Cluster of(Bitmap cells, Classifier classifier) {
    Classifier.Periodic kind = classifier.kindOf(cells).orElse(null);
    return new Cluster(
        cells, kind, kind == null ? cells : kind.envelope().moved(cells.left, cells.top));
  }

  void addPiecesTo(List<PlacedObject> pieces) {
    if (kind != null) {
      kind.pieces().forEach(piece -> pieces.add(piece.moved(cells.left, cells.top)));
    }
  }

  boolean moves() {
    return kind != null && !kind.track().velocity.matches(Velocity.STILL);
  }

  /** Returns whether both come back, and at different velocities. */
  boolean movesPast(Cluster other) {
    return kind != null
        && other.kind != null
        && !kind.track().velocity.matches(other.kind.track().velocity);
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
   * Returns in how many generations this has passed another for good, or 0 if it has or cannot
   * tell.
   */
  double passesIn(Cluster other) {
    return kind == null || other.kind == null || !movesPast(other)
        ? 0
        : kind.track()
            .passesIn(
                cells.left - other.cells.left, cells.top - other.cells.top, other.kind.track());
  }
}
