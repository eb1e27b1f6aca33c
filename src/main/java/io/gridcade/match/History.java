package io.gridcade.match;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The turns that can be taken back, and those that can be played again. */
final class History<T> {
  private final Deque<T> past = new ArrayDeque<>();
  private final Deque<T> future = new ArrayDeque<>();
  private final int depth;

  History(int depth) {
    this.depth = depth;
  }

  /** Notes where things stood before a turn. */
  void remember(T before) {
    future.clear();
    past.push(before);
    if (past.size() > depth) {
      past.removeLast();
    }
  }

  List<T> past() {
    return new ArrayList<>(past);
  }

  Optional<T> undo(T now) {
    return shift(past, future, now);
  }

  Optional<T> redo(T now) {
    return shift(future, past, now);
  }

  private static <T> Optional<T> shift(Deque<T> from, Deque<T> to, T now) {
    if (from.isEmpty()) {
      return Optional.empty();
    }
    to.push(now);
    return Optional.of(from.pop());
  }
}
