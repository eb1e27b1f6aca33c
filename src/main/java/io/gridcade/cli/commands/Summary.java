package io.gridcade.cli.commands;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sums up the results of {@code autoplay} in a few lines and histograms. */
final class Summary {
  private static final int MOST_BARS = 10;
  private static final int LONGEST_BAR = 40;

  private Summary() {}

  static List<String> of(List<Map<String, Object>> results) {
    List<String> lines = new ArrayList<>();
    lines.add(
        results.size()
            + " games, "
            + results.stream().filter(result -> Boolean.TRUE.equals(result.get("won"))).count()
            + " won");
    for (String name : results.get(0).keySet()) {
      if (!name.equals("seed") && !name.equals("won")) {
        long[] values =
            results.stream()
                .mapToLong(result -> (Long) requireNonNull(result.get(name)))
                .sorted()
                .toArray();
        lines.add("");
        lines.add(
            String.format(
                Locale.ROOT,
                "%s: mean %,.1f, median %,.1f",
                name,
                Arrays.stream(values).average().orElseThrow(),
                Quantiles.median().compute(values)));
        lines.addAll(histogram(values));
      }
    }
    return lines;
  }

  /** Draws a bar for each value if there are few, and otherwise for each of some equal ranges. */
  private static List<String> histogram(long[] sorted) {
    long step =
        Arrays.stream(sorted).distinct().count() <= MOST_BARS
            ? 1
            : (sorted[sorted.length - 1] - sorted[0]) / MOST_BARS + 1;
    SortedMap<Long, Integer> counts = new TreeMap<>();
    for (long value : sorted) {
      counts.merge(value - (value - sorted[0]) % step, 1, Integer::sum);
    }
    int most = Collections.max(counts.values());
    List<String> bars = new ArrayList<>();
    counts.forEach(
        (from, count) ->
            bars.add(
                String.format(
                    Locale.ROOT,
                    "%,12d%s %4d %s",
                    from,
                    step == 1 ? " " : "+",
                    count,
                    "#".repeat(Math.max(1, count * LONGEST_BAR / most)))));
    return bars;
  }
}
