package io.gridcade.automata.formats;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tables.RuleFile;
import io.gridcade.automata.tables.RuleSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A text that holds a pattern, and perhaps the {@code .rule} files that it needs, before or after
 * it.
 *
 * @param pattern the text with the rules' lines emptied, so that the others keep their numbers
 * @param rules the files, by their rules' names
 */
public record PatternText(String pattern, ImmutableMap<String, String> rules) {
  private static final String RULE_START = RuleFile.MARK + " ";

  private static final String ENDS_RULE = "(?i)(x\\s*=\\s*\\d+\\s*,\\s*y\\s*=|\\[M2]|#MCell).*";

  /** Takes apart what a user gave, which may be a post with a pattern somewhere in it. */
  public static PatternText foundIn(String text) {
    return Post.isPatternAlone(text)
        ? new PatternText(text, ImmutableMap.of())
        : of(Post.asFile(text));
  }

  public static PatternText of(String text) {
    if (!text.contains(RULE_START)) {
      return new PatternText(text, ImmutableMap.of());
    }
    StringBuilder pattern = new StringBuilder();
    Map<String, StringBuilder> rules = new LinkedHashMap<>();
    StringBuilder rule = null;
    // Comments at the end of a rule belong to the pattern, if that comes next.
    List<String> comments = new ArrayList<>();
    for (PatternLines lines = new PatternLines(text); lines.advance(); ) {
      String line = Appendix.unquoted(lines.line());
      if (line.startsWith(RULE_START)) {
        rule = new StringBuilder();
        rules.putIfAbsent(line.substring(RULE_START.length()).strip(), rule);
      } else if (rule != null && line.matches(ENDS_RULE)) {
        rule = null;
        pattern.setLength(pattern.length() - comments.size());
        comments.forEach(comment -> pattern.append(comment).append('\n'));
      }
      if (rule != null && line.matches("#(CXRLE|[CNO]) .*")) {
        comments.add(line);
      } else {
        comments.clear();
      }
      (rule == null ? pattern : rule)
          .append(" ".repeat(lines.indent()))
          .append(rule == null ? lines.line() : line)
          .append('\n');
      pattern.append(rule == null ? "" : "\n");
    }
    return new PatternText(
        pattern.toString(),
        ImmutableMap.copyOf(Maps.transformValues(rules, StringBuilder::toString)));
  }

  /**
   * Returns this text, such that a rule's name stands for that rule in it. A file that it has for
   * the name stays as it was written, unless it defines another rule.
   */
  public PatternText carrying(Rule rule) {
    String name = rule.transition().toString();
    Optional<String> needed = rule.source().find(name);
    Optional<String> own = Optional.ofNullable(rules.get(name));
    if (own.filter(RuleFile::definesRule).isPresent() && gives(rule)) {
      return this;
    }
    Map<String, String> files = new LinkedHashMap<>(rules);
    files.remove(name);
    RuleFile.firstOf(own.filter(file -> !RuleFile.definesRule(file)), () -> needed)
        .ifPresent(file -> files.put(name, file));
    return new PatternText(pattern, ImmutableMap.copyOf(files));
  }

  /** Returns whether this has rule files, and nothing else. */
  public boolean isRulesAlone() {
    return !rules.isEmpty()
        && pattern.lines().allMatch(line -> line.isBlank() || line.startsWith("#"));
  }

  private boolean gives(Rule rule) {
    try {
      return Rule.parse(rule.toString(), RuleSource.of(rules)).equals(rule);
    } catch (AutomatonException e) {
      return false;
    }
  }

  /** Returns the whole text, with the rules' files at its end. */
  public String whole() {
    return rules.isEmpty()
        ? pattern
        : (pattern.isBlank() ? "" : pattern.stripTrailing() + "\n")
            + String.join("", rules.values());
  }

  /** Returns a text with a rule's file after it, if the rule has one. */
  public static String with(String text, Rule rule) {
    return rule.file().isEmpty() ? text : text + (text.endsWith("\n") ? "" : "\n") + rule.file();
  }
}
