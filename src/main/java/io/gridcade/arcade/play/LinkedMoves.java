package io.gridcade.arcade.play;

import io.gridcade.api.GameProvider;
import io.gridcade.api.LinkedFiles;
import io.gridcade.api.Move;
import io.gridcade.arcade.settings.FileAccess;
import java.util.function.Supplier;

/** Has a game add to a move the files that it names. */
final class LinkedMoves {
  private LinkedMoves() {}

  static boolean mayLink(GameProvider<?> game, Move move) {
    return game instanceof LinkedFiles<?> linked && linked.mayLink(move);
  }

  /** Returns the work of making a move and completing it, for another thread. */
  @SuppressWarnings("unchecked") // A provider has one type of state.
  static <S> Supplier<Move> completing(
      Supplier<Move> move, GameSnapshot<S> game, S state, FileAccess files) {
    return game.game() instanceof LinkedFiles<?> linked
        ? () -> ((LinkedFiles<S>) linked).completed(move.get(), game.setup(), state, files)
        : move;
  }
}
