package io.gridcade.automata.tables;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Where the files of named rules come from. */
public interface RuleSource {
  /** Has no files. */
  RuleSource NONE =
      name -> {
        throw MissingRuleException.of(name, "paste it together with the pattern");
      };

  /**
   * Returns the text of the file for a rule's name.
   *
   * @throws MissingRuleException with where it was sought
   */
  String text(String name);

  /**
   * Returns where to look first: in a folder that was given, and beside a pattern's file. Either
   * may be empty.
   */
  static List<String> folders(String given, String pattern) {
    int end = CharMatcher.anyOf("/\\").lastIndexIn(pattern);
    return Stream.of(given, pattern.isEmpty() ? "" : end < 0 ? "." : pattern.substring(0, end + 1))
        .filter(folder -> !folder.isEmpty())
        .toList();
  }

  /** Returns a source that finds a file by its name, and that can say where it has looked. */
  static RuleSource of(Function<String, Optional<String>> files, Supplier<String> whereSought) {
    return name ->
        files
            .apply(name + ".rule")
            .orElseThrow(() -> MissingRuleException.of(name, whereSought.get()));
  }

  /**
   * Returns a source of some files that are at hand, by their rules' names, and then of this one's.
   */
  default RuleSource after(Map<String, String> texts) {
    return name -> texts.containsKey(name) ? requireNonNull(texts.get(name)) : text(name);
  }
}
