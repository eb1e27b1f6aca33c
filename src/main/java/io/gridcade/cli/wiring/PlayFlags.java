package io.gridcade.cli.wiring;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.arcade.settings.Flag;
import io.gridcade.arcade.settings.GameRequest;
import java.util.Optional;

/**
 * A command line that opens the menu or a game.
 *
 * @param values the checked value of each flag given
 */
public record PlayFlags(Optional<GameProvider<?>> game, ImmutableMap<String, String> values) {
  /** Returns the flags of the menu, or of a game. */
  public static ImmutableList<Flag> known(Optional<GameProvider<?>> game) {
    ImmutableList.Builder<Flag> flags = ImmutableList.builder();
    if (game.isPresent()) {
      flags.addAll(Flag.of(game.get())).addAll(Flag.STARTS).add(Flag.PLAIN);
    }
    return flags
        .addAll(Flag.LOOKS)
        .add(Flag.toggle("window", "Play in a window of its own."))
        .addAll(UserFolders.FLAGS)
        .build();
  }

  /** Throws {@link BadInputException} if the flags do not go together. */
  public PlayFlags {
    game.ifPresent(provider -> GameRequest.of(provider, values));
  }

  boolean has(String flag) {
    return values.containsKey(flag);
  }

  Optional<GameRequest> request() {
    return game.map(provider -> GameRequest.of(provider, values));
  }
}
