package io.gridcade.ui;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Option;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.match.Bundled;
import io.gridcade.match.FileAccess;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A wish to play a game.
 *
 * @param options the options that the player named, already checked
 */
public record GameRequest(
    GameProvider<?> game,
    boolean classic,
    ImmutableMap<String, String> options,
    OptionalLong seed) {
  /** Returns a request for a game as the settings have it. */
  public static GameRequest of(GameProvider<?> game) {
    return new GameRequest(game, false, ImmutableMap.of(), OptionalLong.empty());
  }

  /** Returns the request that the values of {@link Flag#of} make. */
  public static GameRequest of(GameProvider<?> game, Map<String, String> flags) {
    ImmutableMap.Builder<String, String> options = ImmutableMap.builder();
    for (Option option : game.options()) {
      String value = flags.get(option.name());
      if (value != null) {
        options.put(option.name(), value);
      }
    }
    String seed = flags.get("seed");
    return new GameRequest(
        game,
        flags.containsKey("classic"),
        options.buildOrThrow(),
        seed == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed)));
  }

  GameRequest asClassic() {
    return new GameRequest(game, true, options, seed);
  }

  /** Returns the setup: what was named comes first, then the classic game, then the settings. */
  public Setup setup(Settings settings, FileAccess access, Size window, long newSeed) {
    ImmutableMap.Builder<String, String> values = ImmutableMap.builder();
    ImmutableMap.Builder<String, String> files = ImmutableMap.builder();
    for (Option option : game.options()) {
      String usual = settings.get(game.id() + "." + option.name());
      String value =
          options.getOrDefault(
              option.name(), classic ? option.classicValue().orElse(usual) : usual);
      values.put(option.name(), value);
      Optional<String> resource = option.resource(value);
      if (resource.isPresent()) {
        files.put(option.name(), Bundled.text(game.getClass(), resource.get()));
      } else if (option.namesFile(value)) {
        files.put(option.name(), access.read(value));
      }
    }
    return new Setup(
        seed.orElse(newSeed), classic, window, values.buildOrThrow(), files.buildOrThrow());
  }
}
