package io.gridcade.arcade.settings;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.core.resources.Bundled;
import io.gridcade.core.resources.Catalog;
import io.gridcade.core.text.KeyValue;
import java.util.List;
import java.util.Map;

/** A player's settings: the defaults, and what has been laid over them. */
public final class Settings {
  /** Marks the settings of a plug-in in a file, which are passed over while it is not there. */
  private static final String PLUGIN = "plugin.";

  private final ImmutableMap<String, String> defaults;
  private final ImmutableMap<String, Choice> chosen;

  /** A value, and the file and line that it is from, if any. */
  private record Choice(String value, String origin) {}

  private Settings(ImmutableMap<String, String> defaults, ImmutableMap<String, Choice> chosen) {
    this.defaults = defaults;
    this.chosen = chosen;
  }

  /** Returns the settings of {@code config/gridcade.properties}. */
  public static Settings defaults() {
    return new Settings(KeyValue.parseAll(Bundled.text("/gridcade.properties")), ImmutableMap.of());
  }

  /**
   * Returns these settings with those of a file's text over them.
   *
   * @throws BadInputException naming the file, the line and the nearest valid choice
   */
  public Settings overlaid(String fileName, String text, Catalog catalog) {
    Settings settings = this;
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      if (KeyValue.isBlank(line)) {
        continue;
      }
      String origin = fileName + ": line " + number + ": ";
      try {
        settings = settings.withLine(line.strip(), origin, new SettingRules(defaults, catalog));
      } catch (BadInputException e) {
        throw new BadInputException(origin + e.getMessage(), e);
      }
    }
    return settings;
  }

  private Settings withLine(String line, String origin, SettingRules rules) {
    KeyValue entry =
        KeyValue.parse(line)
            .orElseThrow(
                () ->
                    new BadInputException(
                        BadInputException.quote(line) + " is not of the form key = value"));
    String key = entry.key();
    if (key.startsWith(PLUGIN)) {
      key = key.substring(PLUGIN.length());
      if (!defaults.containsKey(key)) {
        return this;
      }
    }
    String value = rules.check(new KeyValue(key, entry.value()));
    rules.checkFree(key, value, Maps.transformValues(chosen, Choice::value));
    return with(key, new Choice(value, origin));
  }

  /** Returns the key under which a setting is written to a file. */
  public static String keyInFile(String key) {
    return defaults().defaults.containsKey(key) ? key : PLUGIN + key;
  }

  /** Returns the file and line that a value is from, to begin a message; or nothing. */
  String origin(String key) {
    Choice choice = chosen.get(key);
    return choice == null ? "" : choice.origin;
  }

  /** Returns a value, which is empty if there is no such setting. */
  public String get(String key) {
    Choice choice = chosen.get(key);
    return choice == null ? defaults.getOrDefault(key, "") : choice.value;
  }

  /** Returns a setting that is a number. */
  public int number(String key) {
    return Integer.parseInt(get(key));
  }

  public Settings with(String key, String value) {
    return with(key, new Choice(value, ""));
  }

  private Settings with(String key, Choice choice) {
    return new Settings(
        defaults,
        ImmutableMap.<String, Choice>builder().putAll(chosen).put(key, choice).buildKeepingLast());
  }

  /** Returns these settings with the defaults that some games bring with them. */
  public Settings including(List<GameProvider<?>> games) {
    Settings settings = this;
    for (GameProvider<?> game : games) {
      for (Map.Entry<String, String> entry : game.defaults().entrySet()) {
        settings = settings.withDefault(game.id() + "." + entry.getKey(), entry.getValue());
      }
    }
    return settings;
  }

  /** Returns these settings with another default, which a daily challenge has too. */
  public Settings withDefault(String key, String value) {
    return new Settings(
        ImmutableMap.<String, String>builder().putAll(defaults).put(key, value).buildKeepingLast(),
        chosen);
  }

  /** Returns the defaults alone. */
  public Settings untouched() {
    return new Settings(defaults, ImmutableMap.of());
  }

  public boolean isDefault(String key) {
    return get(key).equals(defaults.get(key));
  }
}
