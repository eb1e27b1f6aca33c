package io.gridcade.automata.formats;

import com.google.common.base.Ascii;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.rules.Grid;
import java.util.regex.Matcher;

/** Reads run-length encoded patterns, extended and multi-state ones too. */
final class RleReader {
  private final Header header;
  private final CellsBuilder cells;
  private Point declaredSize = Point.ORIGIN;
  private boolean started;
  private boolean ended;
  private long count;
  private long x;
  private long y;

  private RleReader(Header header) {
    this.header = header;
    this.cells = header.newBuilder();
  }

  static boolean isHeader(String line) {
    return !line.isEmpty()
        && Ascii.toLowerCase(line.charAt(0)) == 'x'
        && line.substring(1).stripLeading().startsWith("=");
  }

  static Pattern read(Lines lines, Header header) {
    RleReader reader = new RleReader(header);
    while (!reader.ended && lines.advance()) {
      String line = lines.line();
      if (line.startsWith("#")) {
        header.note(line, false);
      } else if (!reader.started && line.startsWith("!")) {
        header.noteBang(line);
      } else if (!reader.started && isHeader(line)) {
        reader.sizeLine(line);
      } else {
        reader.runs(line);
      }
    }
    if (reader.count > 0) {
      throw new AutomatonException("the pattern ends in the middle of a run; it may be cut short");
    }
    return header.pattern(
        reader.cells.build().moved(header.position().orElseGet(reader::place)),
        header.position().isPresent());
  }

  /** Returns where Golly puts a pattern that does not say. */
  private Point place() {
    Grid grid = header.rule().grid();
    long width = declaredSize.x().longValue();
    long height = declaredSize.y().longValue();
    boolean fits =
        width > 0
            && height > 0
            && (grid.width() == 0 || width <= grid.width())
            && (grid.height() == 0 || height <= grid.height());
    return fits && !grid.isEndless()
        ? Point.of(-(width / 2), -(height / 2))
        : Point.of(Grid.first(grid.width()), Grid.first(grid.height()));
  }

  private void sizeLine(String line) {
    started = true;
    Matcher size =
        java.util.regex.Pattern.compile("(?i)x\\s*=\\s*(\\d{1,18})[\\s,]*y\\s*=\\s*(\\d{1,18})")
            .matcher(line);
    if (size.lookingAt()) {
      declaredSize = Point.of(Long.parseLong(size.group(1)), Long.parseLong(size.group(2)));
    }
    // A rule has a comma only in its grid, before a digit.
    Matcher rule =
        java.util.regex.Pattern.compile("(?i)rule\\s*=\\s*([^\\s,]*+(?:,\\s*\\d[^\\s,]*+)?)")
            .matcher(line);
    boolean hasRule = rule.find();
    if (hasRule && !rule.group(1).isEmpty()) {
      header.setRule(rule.group(1));
    }
    if (line.contains("$") || line.contains("!")) {
      // Some forums fold a pattern into one line.
      runs(line.substring(hasRule ? rule.end() : size.lookingAt() ? size.end() : 0));
    }
  }

  private void runs(String line) {
    started |= !line.isEmpty();
    for (int i = 0; i < line.length() && !ended; i++) {
      char symbol = line.charAt(i);
      if (symbol >= '0' && symbol <= '9') {
        count = 10 * count + (symbol - '0');
        if (count >= CellsBuilder.FARTHEST) {
          throw new AutomatonException("a run is 2^36 cells or longer");
        }
      } else if (symbol > ' ') {
        run(symbol, Math.max(1, count));
        count = 0;
      }
    }
  }

  private void run(char symbol, long length) {
    if (symbol == '$') {
      x = 0;
      y += length;
    } else if (symbol == '!') {
      ended = true;
    } else {
      if (lives(symbol)) {
        cells.addRun(x, y, length);
      }
      x += length;
    }
  }

  private boolean lives(char symbol) {
    if (symbol == 'b' || symbol == '.') {
      return false;
    }
    if (symbol >= 'o' && symbol <= 'z') {
      return true;
    }
    if (symbol >= 'A' && symbol <= 'X') {
      return header.lives(symbol - 'A' + 1);
    }
    throw new AutomatonException("'" + symbol + "' has no meaning in RLE");
  }
}
