package io.gridcade.automata;

import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;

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
    return PatternReader.read(text, rule);
  }

  /** Reads a pattern that must be small, and refuses a larger one before it has cost any time. */
  public static Pattern read(String text, Optional<Rule> rule, int widest) {
    Matcher numbers = java.util.regex.Pattern.compile("(\\d{1,9})\\d*+\\s*[o$A]").matcher(text);
    while (numbers.find()) {
      if (Integer.parseInt(numbers.group(1)) > widest) {
        throw tooWide(widest);
      }
    }
    Pattern pattern = read(text, rule);
    if (pattern
        .universe
        .cells()
        .bounds()
        .filter(box -> box.width().max(box.height()).compareTo(BigInteger.valueOf(widest)) > 0)
        .isPresent()) {
      throw tooWide(widest);
    }
    return pattern;
  }

  private static AutomatonException tooWide(int widest) {
    return new AutomatonException("the pattern is more than " + widest + " cells across");
  }

  /** Returns whether some text is an apgcode, by its form. */
  public static boolean isApgcode(String text) {
    return ApgcodeReader.recognises(text);
  }

  public Pattern with(Universe other) {
    return new Pattern(other, name, comments);
  }
}
