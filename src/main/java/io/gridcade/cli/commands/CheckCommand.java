package io.gridcade.cli.commands;

import com.google.common.base.Strings;
import io.gridcade.api.GameProvider;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.contract.Contract;
import io.gridcade.core.resources.Catalog;
import java.util.Arrays;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Run the contract test on a game, such as a plug-in of your own.")
final class CheckCommand extends Subcommand {
  private static final int SEEDS = 20;

  private final Catalog catalog;

  @Parameters(paramLabel = "GAME", description = "The game's id.")
  private String id = "";

  CheckCommand(ProcessContext process, Catalog catalog) {
    super(process);
    this.catalog = catalog;
  }

  @Override
  public Integer call() {
    GameProvider<?> game = game(catalog, id, any -> true);
    try {
      for (int seed = 0; seed < SEEDS; seed++) {
        Contract.check(
            GameRequest.of(game, seed % 2 == 0 ? Map.of() : Map.of("classic", "true")), seed);
      }
    } catch (AssertionError e) {
      return process.fail(Strings.nullToEmpty(e.getMessage()));
    } catch (RuntimeException e) {
      return process.fail(
          game.id()
              + " threw "
              + e
              + Arrays.stream(e.getStackTrace())
                  .filter(frame -> frame.getModuleName() == null)
                  .findFirst()
                  .map(frame -> " at " + frame)
                  .orElse(""));
    }
    process.out().println(game.id() + " keeps the contract, on " + SEEDS + " seeds");
    return 0;
  }
}
