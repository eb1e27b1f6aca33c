package io.gridcade.core.match;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The turns that can be taken back, and those that can be played again. */
final class History<S> {
  static final int DEPTH = 2000;
  private static final int HEAVY_DEPTH = 64;

  private final Deque<Supplier<@Nullable Timeline<S>>> past = new ArrayDeque<>();
  private final Deque<Undone<S>> future = new ArrayDeque<>();
  private final boolean isHeavy;

  /** A turn that was taken back: its moves and, if it is still at hand, where they led. */
  private record Undone<S>(ImmutableList<Move> moves, Supplier<@Nullable Timeline<S>> result) {}

  /**
   * Creates a history. One of states that can be huge is short, and gives way if memory runs out.
   */
  History(boolean isHeavy) {
    this.isHeavy = isHeavy;
  }

  void inherit(Turns<S> turns) {
    turns.past().reverse().forEach(this::remember);
    turns.undone().forEach(moves -> future.add(new Undone<>(moves, () -> null)));
  }

  /** Notes where things stood before a turn. */
  void remember(Timeline<S> before) {
    future.clear();
    pushPast(before);
  }

  private void pushPast(Timeline<S> before) {
    past.push(hold(before));
    if (past.size() > (isHeavy ? HEAVY_DEPTH : DEPTH)) {
      past.removeLast();
    }
  }

  List<Timeline<S>> past() {
    return past.stream().map(Supplier::get).takeWhile(Objects::nonNull).toList();
  }

  boolean canUndo() {
    return !past.isEmpty() && past.element().get() != null;
  }

  /** Returns the moves of each turn that was taken back, the next to be played again first. */
  ImmutableList<ImmutableList<Move>> undone() {
    return future.stream().map(Undone::moves).collect(toImmutableList());
  }

  Optional<Timeline<S>> undo(Timeline<S> now) {
    Optional<Timeline<S>> before = Optional.ofNullable(past.poll()).map(Supplier::get);
    before.ifPresent(
        earlier -> future.push(new Undone<>(now.log().since(earlier.log()), hold(now))));
    return before;
  }

  /** Returns the work of playing a turn again, which is to be followed by {@link #redone}. */
  Optional<UnaryOperator<Timeline<S>>> redo(Game<S> game) {
    return Optional.ofNullable(future.peek())
        .map(
            turn ->
                before -> {
                  Timeline<S> kept = turn.result.get();
                  if (kept != null) {
                    return kept;
                  }
                  Timeline<S> after = before;
                  for (Move move : turn.moves) {
                    after = after.play(game, move);
                  }
                  return after;
                });
  }

  void redone(Timeline<S> before) {
    future.remove();
    pushPast(before);
  }

  private Supplier<@Nullable Timeline<S>> hold(Timeline<S> value) {
    return isHeavy ? new SoftReference<>(value)::get : () -> value;
  }
}
