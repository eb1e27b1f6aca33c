package io.gridcade.automata.formats;

import com.google.common.base.CharMatcher;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.rules.Rule;
import java.util.Optional;

/** Tells a pattern's format by its first line of cells, and has it read. */
final class PatternReader {
  private static final CharMatcher PICTURE = CharMatcher.anyOf(".*OoXx");
  private static final CharMatcher BARE_RLE = CharMatcher.anyOf("0123456789bo.A$ \t");
  private static final CharMatcher RLE_SIGNS = CharMatcher.anyOf("0123456789$!");

  private PatternReader() {}

  /** Reads the cells of a format, from the first line of a text to its end. */
  interface CellReader {
    Pattern read(Lines lines, Header header);
  }

  static Pattern read(String text, Optional<Rule> rule, Rule usual, int megabytes) {
    Lines lines = new Lines(text);
    try {
      CellReader reader = recognise(lines);
      lines = new Lines(text);
      return reader.read(lines, new Header(rule, usual, megabytes));
    } catch (AutomatonException e) {
      throw new AutomatonException("line " + lines.number() + ": " + e.getMessage());
    }
  }

  private static CellReader recognise(Lines lines) {
    boolean announced = false;
    while (lines.advance()) {
      String line = lines.line();
      if (line.startsWith("#MCell")) {
        return RleReader::read;
      }
      if (line.startsWith("#") || line.startsWith("!")) {
        announced |= line.startsWith("!") || line.startsWith("#Life 1.0");
      } else if (!line.isEmpty()) {
        return recognise(line);
      }
    }
    if (!announced) {
      throw new AutomatonException("there is no pattern here");
    }
    return PictureReader::read;
  }

  private static CellReader recognise(String line) {
    if (line.startsWith("[M2]")) {
      return Macrocell::read;
    }
    if (ApgcodeReader.recognises(line)) {
      return ApgcodeReader::read;
    }
    if (RleReader.isHeader(line)) {
      return RleReader::read;
    }
    if (line.matches("[-+]?\\d+\\s+[-+]?\\d+")) {
      return CoordinateReader::read;
    }
    if (PICTURE.matchesAllOf(line)) {
      return PictureReader::read;
    }
    String data = line.contains("!") ? line.substring(0, line.indexOf('!') + 1) : line;
    if (BARE_RLE.or(CharMatcher.is('!')).matchesAllOf(data) && RLE_SIGNS.matchesAnyOf(data)) {
      return RleReader::read;
    }
    throw new AutomatonException(
        AutomatonException.quote(line)
            + " starts no pattern in RLE, .cells, Life 1.05 or 1.06, macrocell or apgcode form");
  }
}
