package io.gridcade.api;

/**
 * What a {@link GameProvider} may also implement, to have its {@linkplain GameProvider#daily daily
 * game} offered in the menu. Its coach sets the par, with no time to think, and so alike for
 * everyone.
 *
 * @param <S> the game's state
 */
public interface Challenge<S> {
  /**
   * Returns a few characters that picture a result, for a line to share. They must give no solution
   * away.
   */
  String picture(S state);
}
