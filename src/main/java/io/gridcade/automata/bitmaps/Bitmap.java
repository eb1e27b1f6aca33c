package io.gridcade.automata.bitmaps;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellVisitor;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Node;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells in a small box, which it fits tightly. Equal bitmaps lie in the same
 * place.
 */
public final class Bitmap {
  public static final Bitmap EMPTY = new Bitmap(0, 0, 0, 0, new long[0]);

  private static final long LARGEST_AREA = 8192 * 8192;

  public final int left;
  public final int top;
  public final int width;
  public final int height;

  /** Row after row, each of as many words as the width takes. */
  private final long[] words;

  /** Cells that belong together are spread over too large a box. */
  public static final class TooLarge extends AutomatonException {
    private static final long serialVersionUID = 1L;

    TooLarge() {
      super("a part of the pattern spreads over more than 8192x8192 places");
    }
  }

  /** Gives 64 cells from a place eastwards. */
  interface Rows {
    long from(int x, int y);
  }

  private Bitmap(int left, int top, int width, int height, long[] words) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.words = words;
  }

  /** Returns the cells that some rows have in a box. They must have none to the east of it. */
  static Bitmap of(int left, int top, int width, int height, Rows rows) {
    int stride = stride(width);
    long[] words = allocate(stride, height);
    for (int y = 0; y < height; y++) {
      for (int word = 0; word < stride; word++) {
        words[y * stride + word] = rows.from(left + word * Long.SIZE, top + y);
      }
    }
    return of(left, top, width, height, words);
  }

  /** Does the same for rows that have been written, and keeps them. */
  static Bitmap of(int left, int top, int width, int height, long[] words) {
    return new Bitmap(left, top, width, height, words).trimmed();
  }

  /** Returns the cells in part of a {@link CellList}. */
  static Bitmap of(long[] cells, int from, int to) {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int bottom = Integer.MIN_VALUE;
    for (int i = from; i < to; i++) {
      left = Math.min(left, CellList.x(cells[i]));
      right = Math.max(right, CellList.x(cells[i]));
      top = Math.min(top, CellList.y(cells[i]));
      bottom = Math.max(bottom, CellList.y(cells[i]));
    }
    if (from == to) {
      return EMPTY;
    }
    int stride = (right - left) / Long.SIZE + 1;
    long[] words = allocate(stride, bottom - top + 1);
    for (int i = from; i < to; i++) {
      int x = CellList.x(cells[i]) - left;
      words[(CellList.y(cells[i]) - top) * stride + x / Long.SIZE] |= 1L << x;
    }
    return new Bitmap(left, top, right - left + 1, bottom - top + 1, words);
  }

  static long[] allocate(int stride, int height) {
    if ((long) stride * height * Long.SIZE > LARGEST_AREA) {
      throw new TooLarge();
    }
    return new long[stride * height];
  }

  private Bitmap trimmed() {
    int stride = stride();
    int first = 0;
    int last = words.length - 1;
    while (first <= last && words[first] == 0) {
      first++;
    }
    if (first > last) {
      return EMPTY;
    }
    while (words[last] == 0) {
      last--;
    }
    int west = width;
    int east = -1;
    for (int word = 0; word < stride; word++) {
      long cells = 0;
      for (int at = word; at <= last; at += stride) {
        cells |= words[at];
      }
      if (cells != 0) {
        west = Math.min(west, word * Long.SIZE + Long.numberOfTrailingZeros(cells));
        east = word * Long.SIZE + 63 - Long.numberOfLeadingZeros(cells);
      }
    }
    return part(west, first / stride, east - west + 1, last / stride - first / stride + 1);
  }

  /** Returns the cells of a box that holds them all, by its place in this one. */
  private Bitmap part(int x, int y, int columns, int rows) {
    if (columns == width && rows == height) {
      return this;
    }
    int stride = stride(columns);
    long[] part = new long[stride * rows];
    for (int word = 0; word < stride; word++) {
      copyRows(x + word * Long.SIZE, y, y + rows, part, word, stride);
    }
    return new Bitmap(left + x, top + y, columns, rows, part);
  }

  /** Does as {@link #row} for some rows, into the start of an array. */
  void copyRows(int x, int y, int count, long[] rows) {
    Arrays.fill(rows, 0, count, 0);
    int first = Math.max(0, y - top);
    copyRows(x - left, first, Math.min(height, y - top + count), rows, top + first - y, 1);
  }

  private void copyRows(int offset, int from, int to, long[] rows, int first, int apart) {
    int stride = stride();
    int word = offset >> 6;
    boolean hasWest = word >= 0 && word < stride;
    boolean hasEast = word >= -1 && word + 1 < stride;
    for (int y = from, at = first; y < to; y++, at += apart) {
      long west = hasWest ? words[y * stride + word] : 0;
      long east = hasEast ? words[y * stride + word + 1] : 0;
      rows[at] = west >>> offset | east << 1 << ~offset;
    }
  }

  private int stride() {
    return stride(width);
  }

  /** Returns the words that a row of some width takes. */
  static int stride(int width) {
    return (width + 63) / Long.SIZE;
  }

  /** Returns the 64 cells from a place eastwards. */
  public long row(int x, int y) {
    if (y < top || y >= top + height) {
      return 0;
    }
    int offset = x - left;
    return word(y, offset >> 6) >>> offset | word(y, (offset >> 6) + 1) << 1 << ~offset;
  }

  private long word(int y, int index) {
    return index < 0 || index >= stride() ? 0 : words[(y - top) * stride() + index];
  }

  public boolean isEmpty() {
    return width == 0;
  }

  public int population() {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  public Bitmap moved(int dx, int dy) {
    return isEmpty() ? this : new Bitmap(left + dx, top + dy, width, height, words);
  }

  public Bitmap atOrigin() {
    return moved(-left, -top);
  }

  boolean hasShapeOf(Bitmap other) {
    return width == other.width && Arrays.equals(words, other.words);
  }

  public Bitmap plus(Bitmap other) {
    return combine(other, (ours, theirs) -> ours | theirs);
  }

  public Bitmap combine(Bitmap other, LongBinaryOperator operator) {
    Bitmap a = isEmpty() ? other : this;
    Bitmap b = other.isEmpty() ? this : other;
    int west = Math.min(a.left, b.left);
    int north = Math.min(a.top, b.top);
    return of(
        west,
        north,
        Math.max(a.left + a.width, b.left + b.width) - west,
        Math.max(a.top + a.height, b.top + b.height) - north,
        (x, y) -> operator.applyAsLong(row(x, y), other.row(x, y)));
  }

  /** Returns how many steps of a king lead from this box to another. */
  public int distanceTo(Bitmap other) {
    return 1
        + Math.max(
            Math.max(other.left - left - width, left - other.left - other.width),
            Math.max(other.top - top - height, top - other.top - other.height));
  }

  public void forEach(CellVisitor visitor) {
    int stride = stride();
    for (int at = 0; at < words.length; at++) {
      for (long rest = words[at]; rest != 0; rest &= rest - 1) {
        visitor.visit(
            left + at % stride * Long.SIZE + Long.numberOfTrailingZeros(rest), top + at / stride);
      }
    }
  }

  public Cells cells() {
    return CellList.of(this).cells();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bitmap bitmap
        && left == bitmap.left
        && top == bitmap.top
        && hasShapeOf(bitmap);
  }

  @Override
  public int hashCode() {
    long hash = width;
    for (long word : words) {
      hash = Node.mix(hash + word);
    }
    return (int) hash;
  }
}
