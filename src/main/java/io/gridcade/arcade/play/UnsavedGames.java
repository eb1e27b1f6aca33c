package io.gridcade.arcade.play;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.Task;
import io.gridcade.core.replay.RecordingHeader;
import io.gridcade.core.replay.Saves;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The games left in this visit that are not on disk: a guest's, one too large to save, or one whose
 * save is still on its way. They can be had back until the visit ends.
 */
final class UnsavedGames {
  /** A slow game's state can be huge, so few are held, and only while there is memory to spare. */
  private static final int MOST_SLOW_GAMES = 2;

  private final ListMultimap<String, Held> newestFirst = LinkedListMultimap.create();
  private final Map<String, String> latest = new HashMap<>();

  /** A game, and what its save would have said of it. */
  record Entry(GameSnapshot<?> game, RecordingHeader header) {}

  private record Held(String lineage, Supplier<@Nullable Entry> entry) {}

  /** Notes which game a slot has now, whether or not it could be written there. */
  void played(String slot, String lineage) {
    latest.put(slot, lineage);
  }

  /** Holds a game, until the task is cancelled. */
  Task hold(GameSnapshot<?> game, RecordingHeader header) {
    Entry entry = new Entry(game, header);
    boolean isSlow = game.game().traits().contains(Trait.SLOW);
    Held held = new Held(game.lineage(), isSlow ? new SoftReference<>(entry)::get : () -> entry);
    forget(game);
    List<Held> all = newestFirst.get(game.slot());
    all.add(0, held);
    if (all.size() > (isSlow ? MOST_SLOW_GAMES : Saves.MOST_REPLACED + 1)) {
      all.remove(all.size() - 1);
    }
    return () -> all.remove(held);
  }

  void forget(GameSnapshot<?> game) {
    newestFirst.get(game.slot()).removeIf(held -> held.lineage.equals(game.lineage()));
  }

  Optional<GameSnapshot<?>> current(String slot) {
    return find(slot, latest.getOrDefault(slot, ""));
  }

  Optional<GameSnapshot<?>> find(String slot, String lineage) {
    for (Held held : newestFirst.get(slot)) {
      if (held.lineage.equals(lineage)) {
        return Optional.ofNullable(held.entry.get()).map(Entry::game);
      }
    }
    return Optional.empty();
  }

  List<Entry> replaced(String slot) {
    return newestFirst.get(slot).stream()
        .filter(held -> !held.lineage.equals(latest.get(slot)))
        .flatMap(held -> Optional.ofNullable(held.entry.get()).stream())
        .toList();
  }
}
