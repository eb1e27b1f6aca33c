package io.gridcade.automata.formats;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Node;
import io.gridcade.automata.cells.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Golly's macrocell format: a quadtree, a node to a line. */
final class Macrocell {
  /** The place where a file's root has its south-east quadrant. */
  private static final Point CENTRE = Point.of(0, 1);

  private static final int HIGHEST_LEVEL = 300;
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private Macrocell() {}

  /**
   * A node as a file has it. Those below 8×8, in multi-state files, sit in the corner of a leaf.
   */
  private record Entry(int level, Node node) {}

  static Pattern read(Lines lines, Header header) {
    List<Entry> entries = new ArrayList<>();
    while (lines.advance()) {
      String line = lines.line();
      if (line.startsWith("#")) {
        header.note(line, true);
      } else if (!line.isEmpty() && !line.startsWith("[M2]")) {
        entries.add(
            Character.isDigit(line.charAt(0))
                ? branch(line, entries, header)
                : new Entry(Node.LEAF_LEVEL, leaf(line)));
      }
    }
    if (entries.isEmpty()) {
      return header.pattern(Cells.NONE, true);
    }
    Entry root = entries.get(entries.size() - 1);
    if (root.level > Node.LEAF_LEVEL) {
      return header.pattern(new Cells(root.node).moved(CENTRE), true);
    }
    Node none = Node.leaf(0);
    return header.pattern(
        new Cells(Node.of(none, none, none, root.node))
            .moved(CENTRE.minus(Point.of(1, 1).scaled(root.level - 1))),
        true);
  }

  private static Node leaf(String line) {
    long cells = 0;
    int x = 0;
    int y = 0;
    for (int i = 0; i < line.length(); i++) {
      char symbol = line.charAt(i);
      if (symbol == '$') {
        x = 0;
        y++;
      } else if ((symbol == '.' || symbol == '*') && x < 8 && y < 8) {
        cells |= (symbol == '*' ? 1L : 0L) << (8 * y + x++);
      } else {
        throw new AutomatonException(AutomatonException.quote(line) + " is no leaf of 8x8 cells");
      }
    }
    return Node.leaf(cells);
  }

  private static Entry branch(String line, List<Entry> entries, Header header) {
    int[] numbers = numbers(line);
    int level = numbers[0];
    Node[] parts = new Node[4];
    long small = 0;
    for (int index = Node.NW; index <= Node.SE; index++) {
      parts[index] =
          level == 1
              ? Node.leaf(header.lives(numbers[index + 1]) ? 1 : 0)
              : child(numbers[index + 1], level - 1, entries);
      small |= parts[index].bits << (((index & 1) + 8 * (index >> 1)) << Math.min(level - 1, 2));
    }
    return new Entry(
        level,
        level <= Node.LEAF_LEVEL
            ? Node.leaf(small)
            : Node.of(parts[0], parts[1], parts[2], parts[3]));
  }

  private static int[] numbers(String line) {
    int[] numbers = new int[5];
    int count = 0;
    for (String word : WORDS.split(line)) {
      Integer number = Ints.tryParse(word);
      if (number == null || number < 0 || count == numbers.length) {
        count = 0;
        break;
      }
      numbers[count++] = number;
    }
    if (count != numbers.length || numbers[0] < 1 || numbers[0] > HIGHEST_LEVEL) {
      throw new AutomatonException(
          AutomatonException.quote(line)
              + " is not a level from 1 to "
              + HIGHEST_LEVEL
              + " and four nodes");
    }
    return numbers;
  }

  private static Node child(int number, int level, List<Entry> entries) {
    if (number == 0) {
      return Node.empty(Math.max(level, Node.LEAF_LEVEL));
    }
    if (number > entries.size()) {
      throw new AutomatonException(
          "it points at node " + number + ", but only " + entries.size() + " come before it");
    }
    Entry entry = entries.get(number - 1);
    if (entry.level != level) {
      throw new AutomatonException(
          "node " + number + " is of level " + entry.level + ", not " + level);
    }
    return entry.node;
  }

  static void write(Cells cells, StringBuilder out) {
    number(cells.moved(Point.ORIGIN.minus(CENTRE)).root, new HashMap<>(), new HashMap<>(), out);
  }

  /** Writes a node unless one like it has been written, and returns its number. */
  @CanIgnoreReturnValue
  private static int number(
      Node node, Map<Node, Integer> seen, Map<String, Integer> written, StringBuilder out) {
    if (node.isEmpty()) {
      return 0;
    }
    Integer number = seen.get(node);
    if (number == null) {
      String line =
          node.isLeaf()
              ? leafLine(node.bits)
              : node.level
                  + " "
                  + number(node.nw, seen, written, out)
                  + " "
                  + number(node.ne, seen, written, out)
                  + " "
                  + number(node.sw, seen, written, out)
                  + " "
                  + number(node.se, seen, written, out);
      number = written.get(line);
      if (number == null) {
        number = written.size() + 1;
        written.put(line, number);
        out.append(line).append('\n');
      }
      seen.put(node, number);
    }
    return number;
  }

  private static String leafLine(long cells) {
    StringBuilder line = new StringBuilder();
    for (long rows = cells; rows != 0; rows >>>= 8) {
      for (long row = rows & 0xff; row != 0; row >>>= 1) {
        line.append((row & 1) == 0 ? '.' : '*');
      }
      line.append('$');
    }
    return line.toString();
  }
}
