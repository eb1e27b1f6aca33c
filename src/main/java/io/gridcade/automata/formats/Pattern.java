package io.gridcade.automata.formats;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.rules.Rule;
import java.util.Optional;

/** A universe, with the name and comments that a file keeps beside it. */
public record Pattern(Universe universe, String name, ImmutableList<String> comments) {
  /** Returns a pattern with no name or comments. */
  public static Pattern of(Universe universe) {
    return new Pattern(universe, "", ImmutableList.of());
  }

  /**
   * Reads a pattern in any format, which is told by the content.
   *
   * @param rule a rule to use in place of the text's own
   * @throws AutomatonException with the line and the cause, if the text is no pattern
   */
  public static Pattern read(String text, Optional<Rule> rule) {
    return read(text, rule, Rule.LIFE, Integer.MAX_VALUE);
  }

  /**
   * Reads a pattern, and refuses at once one that would unfold to more than so much memory.
   *
   * @param usual the rule of a text that names none
   */
  public static Pattern read(String text, Optional<Rule> rule, Rule usual, int megabytes) {
    return PatternReader.read(text, rule, usual, megabytes);
  }

  /** Returns whether some text is an apgcode, by its form. */
  public static boolean isApgcode(String text) {
    return ApgcodeReader.recognises(text);
  }

  public Pattern with(Universe other) {
    return new Pattern(other, name, comments);
  }
}
