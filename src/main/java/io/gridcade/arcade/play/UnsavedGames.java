package io.gridcade.arcade.play;

import com.google.common.base.Equivalence;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.Task;
import io.gridcade.core.replay.RecordingHeader;
import io.gridcade.core.replay.Saves;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The games left in this visit that are not on disk: a guest's, one too large to save, or one whose
 * save is still on its way. They can be had back until the visit ends.
 */
final class UnsavedGames {
  /** A slow game's state can be huge, so only the last one and the one before it are held. */
  private static final int MOST_SLOW_GAMES = 2;

  private final ListMultimap<String, Entry> newestFirst = LinkedListMultimap.create();
  private final Map<String, String> latest = new HashMap<>();

  /** A game, and what its save would have said of it. */
  record Entry(GameSnapshot<?> game, RecordingHeader header) {}

  /** Notes which game a slot has now, whether or not it could be written there. */
  void played(String slot, String lineage) {
    latest.put(slot, lineage);
  }

  /** Holds a game, until the task is cancelled. */
  Task hold(GameSnapshot<?> game, RecordingHeader header) {
    Entry entry = new Entry(game, header);
    forget(game);
    List<Entry> entries = newestFirst.get(game.slot());
    entries.add(0, entry);
    if (entries.size()
        > (game.game().traits().contains(Trait.SLOW) ? MOST_SLOW_GAMES : Saves.MOST_REPLACED + 1)) {
      entries.remove(entries.size() - 1);
    }
    return () -> entries.removeIf(held -> Equivalence.identity().equivalent(held, entry));
  }

  void forget(GameSnapshot<?> game) {
    newestFirst.get(game.slot()).removeIf(held -> held.game.lineage().equals(game.lineage()));
  }

  Optional<GameSnapshot<?>> current(String slot) {
    return find(slot, latest.getOrDefault(slot, ""));
  }

  Optional<GameSnapshot<?>> find(String slot, String lineage) {
    for (Entry entry : newestFirst.get(slot)) {
      if (entry.game.lineage().equals(lineage)) {
        return Optional.of(entry.game);
      }
    }
    return Optional.empty();
  }

  List<Entry> replaced(String slot) {
    return newestFirst.get(slot).stream()
        .filter(entry -> !entry.game.lineage().equals(latest.get(slot)))
        .toList();
  }
}
