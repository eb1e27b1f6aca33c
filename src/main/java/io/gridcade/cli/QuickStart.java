package io.gridcade.cli;

import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.arcade.settings.Flag;
import io.gridcade.cli.commands.Evolution;
import io.gridcade.cli.wiring.PlayFlags;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.core.resources.Catalog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a well-formed command to play or to evolve without picocli, which takes longer to load than
 * all the rest of a first frame or a short run. Help, errors and every other command are left to
 * {@link Commands}.
 */
final class QuickStart {
  private QuickStart() {}

  static Optional<Evolution> evolution(ProcessContext process, List<String> arguments) {
    if (arguments.isEmpty() || !arguments.get(0).equals("evolve")) {
      return Optional.empty();
    }
    Map<String, String> values = new HashMap<>();
    List<String> files = new ArrayList<>();
    for (int at = 1; at < arguments.size(); at++) {
      String argument = arguments.get(at);
      if (!argument.startsWith("-")) {
        files.add(argument);
      } else if (!(argument.equals("--json")
              || (Evolution.FLAGS.contains(argument)
                  && ++at < arguments.size()
                  && !arguments.get(at).startsWith("-")))
          || values.put(argument, arguments.get(at)) != null) {
        return Optional.empty();
      }
    }
    try {
      return Optional.of(new Evolution(process, values, files));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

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
