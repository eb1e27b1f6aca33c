package io.gridcade.automata.census;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Shorts;
import io.gridcade.automata.bitmaps.CellList;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Cells;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The soups of a root: soup n is the SHA-256 of the root and n, as 16 rows of 16 cells. */
public record Soups(String root, SoupSymmetry symmetry) {
  public static final String USUAL_ROOT = "gridcade_";

  private static final String PREFIX = "soup:";
  private static final int SIDE = 16;

  /** Returns a soup's cells, of which a symmetric one may list some twice. */
  public CellList soup(long number) {
    byte[] digest = Hashing.sha256().hashString(root + number, UTF_8).asBytes();
    // apgsearch keeps the C2_2 soups of its early versions so, except for roots that begin with l_.
    boolean isTransposed = symmetry.name().equals("C2_2") && !root.startsWith("l_");
    CellList cells = new CellList();
    for (int row = 0; row < SIDE; row++) {
      for (int rest = Shorts.fromBytes(digest[2 * row], digest[2 * row + 1]) & 0xffff;
          rest != 0;
          rest &= rest - 1) {
        int column = SIDE - 1 - Integer.numberOfTrailingZeros(rest);
        symmetry.images(isTransposed ? row : column, isTransposed ? column : row, cells::add);
      }
    }
    return cells;
  }

  /** Returns the name by which a soup can be opened as a pattern. */
  public String nameOf(Object number) {
    return PREFIX
        + root
        + ":"
        + number
        + (symmetry.equals(SoupSymmetry.NONE) ? "" : ":" + symmetry.name());
  }

  public static boolean isName(String name) {
    return name.startsWith(PREFIX);
  }

  /** Returns the cells of the soup with a name. */
  public static Cells named(String name) {
    Matcher parts = Pattern.compile(PREFIX + "(.*?):(\\d{1,18})(?::([^:]+))?").matcher(name);
    if (!parts.matches()) {
      throw new AutomatonException("name a soup like soup:ROOT:12, or soup:ROOT:12:D4");
    }
    SoupSymmetry symmetry =
        parts.group(3) == null ? SoupSymmetry.NONE : SoupSymmetry.parse(parts.group(3));
    return new Soups(parts.group(1), symmetry).soup(Long.parseLong(parts.group(2))).cells();
  }
}
