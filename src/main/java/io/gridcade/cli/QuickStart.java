package io.gridcade.cli;

import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.arcade.settings.Flag;
import io.gridcade.cli.wiring.PlayFlags;
import io.gridcade.core.resources.Catalog;
import java.util.List;
import java.util.Optional;

/**
 * Reads a well-formed command to play without picocli, which takes longer to load than all the rest
 * of a first frame. Help, errors and every other command are left to {@link Commands}.
 */
final class QuickStart {
  private QuickStart() {}

  static Optional<PlayFlags> parse(Catalog catalog, List<String> arguments) {
    Optional<GameProvider<?>> game =
        arguments.isEmpty() ? Optional.empty() : catalog.find(arguments.get(0));
    try {
      return Optional.of(
          new PlayFlags(
              game,
              Flag.parse(
                  PlayFlags.known(game),
                  arguments.subList(game.isPresent() ? 1 : 0, arguments.size()))));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }
}
