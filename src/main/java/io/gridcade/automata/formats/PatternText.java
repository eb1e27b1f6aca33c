package io.gridcade.automata.formats;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tables.RuleFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A text that holds a pattern, and perhaps the {@code .rule} files that it needs, before or after
 * it.
 *
 * @param pattern the text with the rules' lines emptied, so that the others keep their numbers
 * @param rules the files, by their rules' names
 */
public record PatternText(String pattern, ImmutableMap<String, String> rules) {
  private static final String RULE_START = RuleFile.MARK + " ";

  public static PatternText of(String text) {
    if (!text.contains(RULE_START)) {
      return new PatternText(text, ImmutableMap.of());
    }
    StringBuilder pattern = new StringBuilder();
    Map<String, StringBuilder> rules = new LinkedHashMap<>();
    StringBuilder rule = null;
    // Comments at the end of a rule belong to the pattern, if that comes next.
    List<String> comments = new ArrayList<>();
    for (Lines lines = new Lines(text); lines.advance(); ) {
      String line = lines.line();
      if (line.startsWith(RULE_START)) {
        rule = new StringBuilder();
        rules.putIfAbsent(line.substring(RULE_START.length()).strip(), rule);
      } else if (rule != null
          && line.matches("(?i)(x\\s*=\\s*\\d+\\s*,\\s*y\\s*=|\\[M2]|#MCell).*")) {
        rule = null;
        pattern.setLength(pattern.length() - comments.size());
        comments.forEach(comment -> pattern.append(comment).append('\n'));
      }
      if (rule != null && line.matches("#(CXRLE|[CNO]) .*")) {
        comments.add(line);
      } else {
        comments.clear();
      }
      (rule == null ? pattern : rule).append(" ".repeat(lines.indent())).append(line).append('\n');
      pattern.append(rule == null ? "" : "\n");
    }
    return new PatternText(
        pattern.toString(),
        ImmutableMap.copyOf(Maps.transformValues(rules, StringBuilder::toString)));
  }

  /** Returns a text with a rule's file after it, if the rule has one. */
  public static String with(String text, Rule rule) {
    return rule.file().isEmpty() ? text : text + (text.endsWith("\n") ? "" : "\n") + rule.file();
  }
}
