package io.gridcade.arcade.play;

import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The wins of each seat, and the draws, over the games of one window. */
public final class Tally {
  private final Map<Integer, Integer> wins = new HashMap<>();
  private int draws;

  void count(Status.Over over) {
    over.winners().forEach(seat -> wins.merge(seat, 1, Integer::sum));
    draws += over.winners().isEmpty() ? 1 : 0;
  }

  /** Returns the tally as it would be with a game that may have just ended. */
  String describe(List<String> names, Status now) {
    StringJoiner text = new StringJoiner(", ");
    Optional<ImmutableSet<Integer>> winners =
        now instanceof Status.Over over ? Optional.of(over.winners()) : Optional.empty();
    for (int seat = 0; seat < names.size(); seat++) {
      text.add(
          names.get(seat)
              + (names.get(seat).matches(".*\\d") ? ": " : " ")
              + (wins.getOrDefault(seat, 0)
                  + (winners.isPresent() && winners.get().contains(seat) ? 1 : 0)));
    }
    return text.add("draws " + (draws + (winners.filter(Set::isEmpty).isPresent() ? 1 : 0)))
        .toString();
  }
}
