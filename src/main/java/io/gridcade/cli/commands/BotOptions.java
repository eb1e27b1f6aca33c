package io.gridcade.cli.commands;

import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Size;
import io.gridcade.arcade.settings.FileAccess;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.dojo.bots.BotRunner;
import io.gridcade.dojo.referee.Tournament;
import io.gridcade.dojo.referee.TurnTournament;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The flags that say how teams' bots are run. */
final class BotOptions {
  @Option(
      names = "--move-time",
      paramLabel = "TIME",
      description = "What a bot has for a move (default: 2s).")
  private Duration moveTime = Duration.ofSeconds(2);

  @Option(
      names = "--no-sandbox",
      description = "Run bots with all of your own rights. Only for bots that you trust.")
  private boolean unboxed;

  @Option(
      names = "--house-bots",
      description = "Add three opponents: random, first free and perfect.")
  boolean houseBots;

  /** Reads a time such as {@code 500ms}, {@code 2s}, {@code 1.5m} or {@code 1h}. */
  static Duration time(String text) {
    String unit = text.replaceFirst("^\\d{1,6}(\\.\\d+)?", "");
    Integer millis = Map.of("ms", 1, "s", 1000, "m", 60_000, "h", 3_600_000).get(unit);
    long total =
        millis == null || unit.equals(text)
            ? 0
            : Math.round(
                millis * Double.parseDouble(text.substring(0, text.length() - unit.length())));
    if (total == 0) {
      throw new BadInputException(
          BadInputException.quote(text) + " is no time; write it like 500ms, 2s or 10m");
    }
    return Duration.ofMillis(total);
  }

  <S> Tournament tournament(GameProvider<S> game) {
    return new TurnTournament<>(
        game,
        GameRequest.of(game)
            .setup(
                Settings.defaults().including(List.of(game)), FileAccess.NONE, new Size(80, 22), 1),
        new BotRunner(!unboxed, moveTime));
  }
}
