package io.gridcade.match;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.gridcade.api.GameProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The games that can be played, in the menu's order. */
public final class Catalog {
  private final ImmutableList<GameProvider<?>> games;

  /** Creates a catalog of the given games. */
  public Catalog(List<? extends GameProvider<?>> games) {
    this.games = ImmutableList.copyOf(games);
  }

  /** Returns the games on the class path. */
  public static Catalog load() {
    List<GameProvider<?>> games = new ArrayList<>();
    for (GameProvider<?> game : ServiceLoader.load(GameProvider.class)) {
      games.add(game);
    }
    return new Catalog(games);
  }

  public ImmutableList<GameProvider<?>> games() {
    return games;
  }

  /** Returns the game with an id, in either case. */
  public Optional<GameProvider<?>> find(String id) {
    for (GameProvider<?> game : games) {
      if (Ascii.equalsIgnoreCase(game.id(), id)) {
        return Optional.of(game);
      }
    }
    return Optional.empty();
  }
}
