package io.gridcade.core.replay;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One player's games in progress. A slot holds one, and the last few that were replaced there.
 * Everything is done on another thread, in the order asked for. Trouble with files is told to the
 * player, not thrown.
 */
public interface Saves {
  /** How many replaced games a slot keeps. */
  int MOST_REPLACED = 10;

  /** Keeps nothing. */
  Saves NONE = new NoSaves();

  /**
   * One window's hold on a game. It knows the version that it last read or wrote, and writes over
   * no other.
   */
  interface Handle {
    /** Returns the lineage of the game that this one replaced, or empty if none is known yet. */
    String replaces();

    /** Makes the game its slot's own, and answers whether it was written. */
    CompletableFuture<Boolean> save(Supplier<Recording> recording);

    /** Removes the save of a game that has ended. */
    void discard();

    /** Reads the game that this one replaced, or would replace if it were saved. */
    CompletableFuture<Optional<Saved>> previous();
  }

  /** A game that has been read. */
  record Saved(Recording recording, Handle handle) {}

  /**
   * Returns the handle of a new game.
   *
   * @param replaces a lineage; if it is empty, that of the game in the slot at the first save
   */
  Handle create(String slot, String replaces);

  /** Reads which slots hold a game. */
  CompletableFuture<ImmutableSet<String>> slots();

  /** Reads the first lines of a slot's own game. */
  CompletableFuture<Optional<SaveSummary>> summary(String slot);

  /** Reads a slot's own game. */
  CompletableFuture<Optional<Saved>> load(String slot);

  /** Reads the newest game in a slot, replaced or not, that passes a test. */
  CompletableFuture<Optional<Saved>> find(String slot, Predicate<SaveSummary> test);

  /** Reads the list of a slot's replaced games, the newest first. */
  CompletableFuture<ImmutableList<SaveSummary>> replaced(String slot);
}
