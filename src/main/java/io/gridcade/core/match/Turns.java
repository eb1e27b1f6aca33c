package io.gridcade.core.match;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Move;

/**
 * What a match needs in order to undo and redo where another left off.
 *
 * @param past what undoing would lead to, the latest first
 * @param undone the moves of each turn that was taken back, the next to be played again first
 */
public record Turns<S>(ImmutableList<Timeline<S>> past, ImmutableList<ImmutableList<Move>> undone) {
  public static <S> Turns<S> none() {
    return new Turns<>(ImmutableList.of(), ImmutableList.of());
  }
}
