package io.gridcade.api;

import java.util.Optional;

/**
 * What a {@link GameProvider} may also implement, so that replays outlive a change of its
 * {@linkplain GameProvider#revision revision}.
 *
 * @param <S> the game's state
 */
public interface EarlierRules<S> {
  /**
   * Returns the rules as they were in an earlier revision, if they can still be played. They must
   * {@linkplain Game#encode encode} every state exactly as that revision did, since replays hash
   * it.
   */
  Optional<Game<S>> game(int revision);
}
