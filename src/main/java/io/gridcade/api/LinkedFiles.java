package io.gridcade.api;

/**
 * What a {@link GameProvider} may also implement, if an option or a move can name a further file,
 * as a Life pattern names its rule. A game reads no files, so the arcade has it add their text
 * first. The methods that take files are called on a worker thread.
 *
 * @param <S> the game's state
 */
public interface LinkedFiles<S> {

  /** Returns a setup with the texts that it needs. */
  Setup completed(Setup setup, PlayerFiles files);

  /** Returns a move with the texts that it needs. */
  Move completed(Move move, Setup setup, S state, PlayerFiles files);

  /** Returns whether a move may need a text. */
  boolean mayLink(Move move);
}
