package io.gridcade.automata.formats;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.Universe;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tables.RuleSource;
import java.util.Optional;

/** A universe, with the name and comments that a file keeps beside it. */
public record Pattern(Universe universe, String name, ImmutableList<String> comments) {
  /** Returns a pattern with no name or comments. */
  public static Pattern of(Universe universe) {
    return new Pattern(universe, "", ImmutableList.of());
  }

  /**
   * Reads a pattern that needs no other file.
   *
   * @param rule a rule to use in place of the text's own
   */
  public static Pattern read(String text, Optional<Rule> rule) {
    return new PatternReader(RuleSource.NONE, rule, Rule.LIFE, Integer.MAX_VALUE).read(text);
  }

  /** Returns whether some text is an apgcode, by its form. */
  public static boolean isApgcode(String text) {
    return ApgcodeReader.recognises(text);
  }

  public Pattern with(Universe other) {
    return new Pattern(other, name, comments);
  }
}
