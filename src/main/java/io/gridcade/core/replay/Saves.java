package io.gridcade.core.replay;

import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One player's games in progress, each in a named slot. Trouble is told to the player, not thrown.
 */
public interface Saves {
  /** Keeps nothing. */
  Saves NONE =
      new Saves() {
        @Override
        public ImmutableSet<String> slots() {
          return ImmutableSet.of();
        }

        @Override
        public <T> Optional<T> load(String slot, Function<Recording, T> reader) {
          return Optional.empty();
        }

        @Override
        public void save(String slot, Supplier<Recording> recording, Runnable whenDone) {
          whenDone.run();
        }

        @Override
        public void discard(String slot, String lineage) {}
      };

  /** Returns the slots that hold a game. It may wait, so call it off the loop. */
  ImmutableSet<String> slots();

  /**
   * Returns what a reader makes of a slot's game, which counts as damaged if the reader throws. It
   * may wait, so call it off the loop.
   */
  <T> Optional<T> load(String slot, Function<Recording, T> reader);

  /** Saves a game, later and on another thread. Another game in the slot has its score kept. */
  void save(String slot, Supplier<Recording> recording, Runnable whenDone);

  /** Empties a slot, later, if it holds a game of this lineage. */
  void discard(String slot, String lineage);
}
