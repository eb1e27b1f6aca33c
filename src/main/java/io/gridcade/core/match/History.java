package io.gridcade.core.match;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The turns that can be taken back, and those that can be played again. */
final class History<T> {
  static final int DEPTH = 2000;
  private static final int HEAVY_DEPTH = 64;

  private final Deque<Supplier<@Nullable T>> past = new ArrayDeque<>();
  private final Deque<Supplier<@Nullable T>> future = new ArrayDeque<>();
  private final boolean isHeavy;

  /**
   * Creates a history. One of states that can be huge is short, and gives way if memory runs out.
   */
  History(boolean isHeavy) {
    this.isHeavy = isHeavy;
  }

  /** Notes where things stood before a turn. */
  void remember(T before) {
    future.clear();
    past.push(hold(before));
    if (past.size() > (isHeavy ? HEAVY_DEPTH : DEPTH)) {
      past.removeLast();
    }
  }

  List<T> past() {
    return past.stream().map(Supplier::get).takeWhile(Objects::nonNull).toList();
  }

  Optional<T> undo(T now) {
    return shift(past, future, now);
  }

  Optional<T> redo(T now) {
    return shift(future, past, now);
  }

  private Optional<T> shift(
      Deque<Supplier<@Nullable T>> from, Deque<Supplier<@Nullable T>> to, T now) {
    Optional<T> target = Optional.ofNullable(from.poll()).map(Supplier::get);
    if (target.isPresent()) {
      to.push(hold(now));
    }
    return target;
  }

  private Supplier<@Nullable T> hold(T value) {
    return isHeavy ? new SoftReference<>(value)::get : () -> value;
  }
}
