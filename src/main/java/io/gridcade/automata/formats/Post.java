package io.gridcade.automata.formats;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.tables.RuleFile;

/**
 * The patterns and the rule files in a text that people wrote, such as a forum's post or a mail.
 *
 * @param patterns each different one, in the order of the text
 * @param rules the rule files, one after the other
 * @param isMarkedUp whether the text has code blocks, or prose at the end of a rule
 */
public record Post(ImmutableList<Part> patterns, String rules, boolean isMarkedUp) {
  /**
   * A pattern with its comments.
   *
   * @param line where it starts, counted from 0
   */
  public record Part(int line, String text) {}

  /** Finds them, in a time that follows the text's length. */
  public static Post of(String text) {
    PostScanner scanner = new PostScanner();
    Markup.strip(text, scanner);
    return scanner.finish();
  }

  /** Returns whether there are rules here, and no pattern. */
  public boolean isRulesAlone() {
    return patterns.isEmpty() && !rules.isEmpty();
  }

  /** Returns a text of one pattern, and of the rules that it may need. */
  public String text(int index) {
    return patterns.get(index).text() + rules;
  }

  /** Returns whether a text is a pattern file with no rules in it. */
  static boolean isPatternAlone(String text) {
    return startsAsFile(text) && !text.contains(RuleFile.MARK);
  }

  /**
   * Returns a text that is not a {@linkplain #isPatternAlone pattern alone} as a file would have
   * it.
   */
  static String asFile(String text) {
    boolean startsAsFile = startsAsFile(text);
    if (startsAsFile && Appendix.isQuotedIn(text)) {
      return text;
    }
    Post post = of(text);
    if (startsAsFile && !post.isMarkedUp) {
      return text;
    }
    if (post.patterns.isEmpty()) {
      return post.rules.isEmpty() ? text : post.rules;
    }
    // The empty lines let an error name its line in the post.
    Part first = post.patterns.get(0);
    String others = post.patterns.stream().skip(1).map(part -> "\n" + part.text).collect(joining());
    return "\n".repeat(first.line) + first.text + Appendix.quoted(others, "") + post.rules;
  }

  private static boolean startsAsFile(String text) {
    for (PatternLines lines = new PatternLines(text); lines.advance(); ) {
      String line = lines.line();
      if (!line.isEmpty() && !PostScanner.isComment(line)) {
        return line.startsWith(RuleFile.MARK)
            || PatternReader.isProgram(line)
            || (!ApgcodeReader.recognises(line) && PatternReader.readerFor(line).isPresent());
      }
    }
    return true;
  }
}
