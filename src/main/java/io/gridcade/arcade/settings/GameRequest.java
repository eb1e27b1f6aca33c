package io.gridcade.arcade.settings;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.api.CarriedOptions;
import io.gridcade.api.GameProvider;
import io.gridcade.api.LinkedFiles;
import io.gridcade.api.Option;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.core.resources.Bundled;
import io.gridcade.core.text.Nearest;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A request to play a game.
 *
 * @param options the options that the player named, already checked
 */
public record GameRequest(
    GameProvider<?> game,
    Kind kind,
    ImmutableMap<String, String> options,
    OptionalLong seed,
    boolean afresh) {
  /** Where the options that were not named come from. */
  public enum Kind {
    USUAL,
    CLASSIC,
    DAILY
  }

  /** Returns a request to go on with a game, or else to start one as the settings have it. */
  public static GameRequest of(GameProvider<?> game) {
    return of(game, Kind.USUAL, false);
  }

  public static GameRequest of(GameProvider<?> game, Kind kind, boolean afresh) {
    return new GameRequest(game, kind, ImmutableMap.of(), OptionalLong.empty(), afresh);
  }

  /**
   * Returns the request that the values of {@link Flag#of} and {@link Flag#STARTS} make.
   *
   * @throws BadInputException if they do not go together
   */
  public static GameRequest of(GameProvider<?> game, Map<String, String> flags) {
    ImmutableMap.Builder<String, String> named = ImmutableMap.builder();
    for (Option option : game.options()) {
      String value = flags.get(option.name());
      if (value != null) {
        named.put(option.name(), value);
      }
    }
    ImmutableMap<String, String> options = named.buildOrThrow();
    String seed = flags.get("seed");
    boolean particular = seed != null || !options.isEmpty() || flags.containsKey("classic");
    if (particular && flags.containsKey("daily")) {
      throw new BadInputException(
          "--daily is the same for everyone, so it takes no seed and no game options");
    }
    Kind kind =
        flags.containsKey("daily")
            ? Kind.DAILY
            : flags.containsKey("classic") ? Kind.CLASSIC : Kind.USUAL;
    return new GameRequest(
        game,
        kind,
        options,
        seed == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed)),
        particular || flags.containsKey("new"));
  }

  /**
   * Returns the request for another game like one that has reached some state, but with no document
   * open.
   */
  @SuppressWarnings("unchecked") // A provider has one type of state.
  public static <S> GameRequest like(GameProvider<S> game, Setup setup, S state, long seed) {
    ImmutableMap.Builder<String, String> options =
        ImmutableMap.<String, String>builder().putAll(setup.options());
    if (game instanceof CarriedOptions<?> carrier) {
      options.putAll(((CarriedOptions<S>) carrier).carried(state));
    }
    game.documents().ifPresent(documents -> options.put(documents.option().name(), ""));
    return new GameRequest(
        game,
        setup.classic() ? Kind.CLASSIC : Kind.USUAL,
        options.buildKeepingLast(),
        OptionalLong.of(seed),
        true);
  }

  /** Returns this request, but going on with a game if there is one. */
  public GameRequest resuming() {
    return new GameRequest(game, kind, options, seed, false);
  }

  /** Returns the command that sets up a game like one, less what only its player has. */
  public static String command(GameProvider<?> game, Setup setup, Settings defaults) {
    StringBuilder command =
        new StringBuilder(game.id()).append(setup.classic() ? " --classic" : "");
    for (Option option : game.options()) {
      String usual = defaults.get(game.id() + "." + option.name());
      String value = setup.option(option.name());
      if (!value.equals(setup.classic() ? option.classicValue().orElse(usual) : usual)
          && !value.isEmpty()
          && !value.contains(" ")
          && !option.namesFile(value)) {
        command.append(" --").append(option.name()).append(' ').append(value);
      }
    }
    return command.toString();
  }

  /** Returns where a game is saved. A daily challenge has a slot of its own. */
  public static String slot(GameProvider<?> game, boolean daily) {
    return game.id() + (daily ? "-daily" : "");
  }

  /** Returns the setup: what was named comes first, then the classic game, then the settings. */
  public Setup setup(Settings settings, FileAccess access, Size window, long newSeed) {
    boolean classic = kind == Kind.CLASSIC;
    ImmutableMap.Builder<String, String> values = ImmutableMap.builder();
    ImmutableMap.Builder<String, String> files = ImmutableMap.builder();
    for (Option option : game.options()) {
      String key = game.id() + "." + option.name();
      String usual = settings.get(key);
      String value =
          options.getOrDefault(
              option.name(), classic ? option.classicValue().orElse(usual) : usual);
      values.put(option.name(), value);
      Optional<String> resource = option.resource(value);
      if (resource.isPresent()) {
        files.put(option.name(), Bundled.text(game.getClass(), resource.get()));
      } else if (option.namesFile(value)) {
        try {
          files.put(option.name(), read(access, option, value));
        } catch (BadInputException e) {
          throw new BadInputException(
              (value.equals(usual) ? settings.origin(key) : "") + e.getMessage(), e);
        }
      }
    }
    Setup setup =
        new Setup(
            seed.orElse(newSeed), classic, window, values.buildOrThrow(), files.buildOrThrow());
    return game instanceof LinkedFiles<?> linked ? linked.completed(setup, access) : setup;
  }

  /** Reads the file that an option names. A bare word may well be a mistyped built-in name. */
  public static String read(FileAccess files, Option option, String name) {
    try {
      return files.read(name);
    } catch (BadInputException e) {
      boolean isWord = CharMatcher.anyOf("./\\").matchesNoneOf(name);
      throw new BadInputException(
          e.getMessage() + (isWord ? Nearest.among(name, option.builtInNames()) : ""), e);
    }
  }
}
