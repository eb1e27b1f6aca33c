package io.gridcade.core.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.Optional;

/**
 * A line of the form {@code key = value} or {@code key: value}. The key has no spaces or capitals.
 */
public record KeyValue(String key, String value) {
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("=:");

  /** Returns whether a line says nothing: it is blank, or a comment. */
  public static boolean isBlank(String line) {
    int first = CharMatcher.whitespace().negate().indexIn(line);
    return first < 0 || "#!;".indexOf(line.charAt(first)) >= 0;
  }

  /** Reads a line, if it has this form. */
  public static Optional<KeyValue> parse(String line) {
    int split = isBlank(line) ? -1 : SEPARATOR.indexIn(line);
    return split < 0
        ? Optional.empty()
        : Optional.of(
            new KeyValue(
                Ascii.toLowerCase(CharMatcher.whitespace().removeFrom(line.substring(0, split))),
                CharMatcher.whitespace().trimFrom(line.substring(split + 1))));
  }

  /** Reads a text that ships inside the program. */
  public static ImmutableMap<String, String> parseAll(String text) {
    ImmutableMap.Builder<String, String> entries = ImmutableMap.builder();
    for (String line : Splitter.on('\n').split(text)) {
      Optional<KeyValue> entry = parse(line);
      if (entry.isPresent()) {
        entries.put(entry.get().key, entry.get().value);
      }
    }
    return entries.buildOrThrow();
  }

  /**
   * Returns the end of the value from the first {@code #} or {@code ;} that begins a word: perhaps
   * a comment.
   */
  public String tail() {
    for (int i = 0; i < value.length(); i++) {
      if ("#;".indexOf(value.charAt(i)) >= 0
          && (i == 0 || CharMatcher.whitespace().matches(value.charAt(i - 1)))) {
        return value.substring(i);
      }
    }
    return "";
  }

  /** Returns the value without its {@link #tail}. */
  public String head() {
    return CharMatcher.whitespace().trimFrom(value.substring(0, value.length() - tail().length()));
  }
}
