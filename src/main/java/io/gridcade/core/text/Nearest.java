package io.gridcade.core.text;

import com.google.common.base.Ascii;
import java.util.Collection;
import java.util.Comparator;

/** Guesses what a mistyped word was meant to be. */
public final class Nearest {
  private Nearest() {}

  /** Returns a clause for the end of a message, which is empty if there are no choices. */
  public static String among(String given, Collection<String> choices) {
    String typed = Ascii.toLowerCase(Ascii.truncate(given, 100, ""));
    return choices.stream()
        .min(
            Comparator.<String, Boolean>comparing(choice -> !choice.startsWith(typed))
                .thenComparingInt(choice -> distance(typed, choice)))
        .map(choice -> "; the nearest is '" + choice + "'")
        .orElse("");
  }

  /** Counts the characters to add and remove, which ranks a shortened word near its whole. */
  private static int distance(String a, String b) {
    int[] shared = new int[b.length() + 1];
    for (int i = 0; i < a.length(); i++) {
      int[] before = shared.clone();
      for (int j = 0; j < b.length(); j++) {
        shared[j + 1] =
            a.charAt(i) == b.charAt(j) ? before[j] + 1 : Math.max(shared[j], before[j + 1]);
      }
    }
    return a.length() + b.length() - 2 * shared[b.length()];
  }
}
