package io.gridcade.games.life;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Optional;

/**
 * A move, taken apart.
 *
 * @param rest what follows the verb on the first line
 * @param text any further lines: a pattern, or a rule's file
 */
record MoveText(String verb, String rest, Optional<String> text) {
  static MoveText of(String move) {
    int lineEnd = move.indexOf('\n');
    String line = (lineEnd < 0 ? move : move.substring(0, lineEnd)).strip();
    String verb = verb(line);
    return new MoveText(
        verb,
        line.substring(verb.length()).strip(),
        lineEnd < 0 ? Optional.empty() : Optional.of(move.substring(lineEnd + 1)));
  }

  static String verb(String move) {
    int end = CharMatcher.whitespace().indexIn(move);
    return Ascii.toLowerCase(end < 0 ? move : move.substring(0, end));
  }
}
