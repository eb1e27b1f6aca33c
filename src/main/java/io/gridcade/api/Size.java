package io.gridcade.api;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import org.jspecify.annotations.Nullable;

/**
 * The size of a window, in characters, or of a board, in cells.
 *
 * @param width the columns
 * @param height the rows
 */
public record Size(int width, int height) {
  /** Creates a size, taking a negative side as 0 so that layouts can subtract freely. */
  public Size {
    width = Math.max(0, width);
    height = Math.max(0, height);
  }

  /**
   * Reads a size such as {@code 20x14}.
   *
   * @throws BadInputException if the text has another form
   */
  public static Size parse(String text) {
    int cross = Ascii.toLowerCase(text).indexOf('x');
    Integer width = cross < 0 ? null : Ints.tryParse(text.substring(0, cross).strip());
    Integer height = Ints.tryParse(text.substring(cross + 1).strip());
    if (width == null || height == null) {
      throw new BadInputException(
          BadInputException.quote(text) + " is no size; write it like 20x14");
    }
    return new Size(width, height);
  }

  /** Returns whether something of the other size fits in this one. */
  public boolean holds(Size other) {
    return width >= other.width && height >= other.height;
  }

  // Written out because linking a record's own equals would delay the first frame.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Size size && width == size.width && height == size.height;
  }

  @Override
  public int hashCode() {
    return 31 * width + height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
