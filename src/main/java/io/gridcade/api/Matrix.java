package io.gridcade.api;

import static com.google.common.base.Preconditions.checkElementIndex;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture: a grid of cells, each a glyph with a {@link Role}. Draw one on a {@link
 * Canvas}.
 *
 * <p>Every glyph is printable and one column wide, so no text can become an escape sequence.
 */
public final class Matrix {
  static final int ROLE_SHIFT = 16;
  static final int INVERSE = 1 << 30;

  private static final Role[] ROLES = Role.values();

  private final Size size;
  private final int[] cells;

  Matrix(Size size, int[] cells) {
    this.size = size;
    this.cells = cells;
  }

  /** Returns the columns and rows. */
  public Size size() {
    return size;
  }

  /** Returns the character in a cell. */
  public char glyph(int x, int y) {
    return (char) cell(x, y);
  }

  /** Returns the role of a cell. */
  public Role role(int x, int y) {
    return ROLES[(cell(x, y) & ~INVERSE) >>> ROLE_SHIFT];
  }

  /** Returns whether a cell has its role's colours swapped. */
  public boolean isInverse(int x, int y) {
    return (cell(x, y) & INVERSE) != 0;
  }

  /**
   * Returns the first column from {@code x} on in which row {@code y} differs from that of a
   * picture of the same size, or the width if there is none.
   */
  public int nextDifference(Matrix other, int x, int y) {
    int from = y * size.width() + x;
    int to = (y + 1) * size.width();
    int offset = Arrays.mismatch(cells, from, to, other.cells, from, to);
    return offset < 0 ? size.width() : x + offset;
  }

  int cell(int x, int y) {
    return cells[y * size.width() + checkElementIndex(x, size.width())];
  }

  void copyRow(int x, int y, int[] target, int offset, int length) {
    System.arraycopy(cells, y * size.width() + x, target, offset, length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Matrix matrix
        && size.equals(matrix.size)
        && Arrays.equals(cells, matrix.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  /** Returns the glyphs, a line a row, without spaces at the ends of lines. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < size.height(); y++) {
      char[] row = new char[size.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = glyph(x, y);
      }
      text.append(new String(row).stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
