package io.gridcade.automata.rules;

import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.tables.Neighbourhood;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rule in which a cell that does not survive goes through the states above 1 before it is 0. */
public record Generations(LifeLike base, int states) implements Transition {
  /** Reads {@code 345/2/4}, {@code B2/S345/C4}, {@code g4b2s345} or {@code MAP…/4}. */
  static Optional<Transition> parse(String text) {
    Matcher match =
        Pattern.compile(
                "(?i)g(?<first>\\d{1,9})/?(?<after>b.*)|(?<before>.*)[/_][cg]?(?<last>\\d{1,9})(?<suffix>[hv]?)")
            .matcher(text);
    if (!match.matches()) {
      return Optional.empty();
    }
    boolean countFirst = match.group("first") != null;
    int states = Integer.parseInt(match.group(countFirst ? "first" : "last"));
    return LifeLikeNotation.parse(
            countFirst ? match.group("after") : match.group("before") + match.group("suffix"))
        .map(
            base -> {
              if (states < 2 || states > CellStates.MOST_STATES || base.hasB0()) {
                throw Rule.unsupported(text, "Generations has 2 to 256 states, and no B0");
              }
              return new Generations(base, states);
            });
  }

  @Override
  public Neighbourhood neighbourhood() {
    return base.neighbourhood();
  }

  @Override
  public String toString() {
    String name = base.toString();
    if (!name.startsWith("B")) {
      return name + "/" + states;
    }
    String suffix = LifeLikeNotation.suffix(neighbourhood());
    int slash = name.indexOf('/');
    return name.substring(slash + 2, name.length() - suffix.length())
        + "/"
        + name.substring(1, slash)
        + "/"
        + states
        + suffix;
  }
}
