package io.gridcade.api;

import java.util.List;
import java.util.Optional;

/**
 * What a {@link GameProvider} may also implement, if an option or a move can name a further file,
 * as a Life pattern names its rule. A game reads no files, so the arcade has it add their text
 * first. The methods that take a {@link Finder} are called on a worker thread.
 *
 * @param <S> the game's state
 */
public interface LinkedFiles<S> {
  /** The player's files. A remote player has none. */
  interface Finder {
    /**
     * Returns the text of a file, from the first of some folders that has it, or else from the
     * usual folders for its kind.
     *
     * @throws BadInputException if it is there but cannot be read
     */
    Optional<String> find(String name, List<String> folders);

    /** Returns what to tell a player for whom {@link #find} has found nothing. */
    String whereSought(List<String> folders);
  }

  /** Returns a setup with the texts that it needs. */
  Setup completed(Setup setup, Finder finder);

  /** Returns a move with the texts that it needs. */
  Move completed(Move move, Setup setup, S state, Finder finder);

  /** Returns whether a move may need a text. */
  boolean mayLink(Move move);
}
