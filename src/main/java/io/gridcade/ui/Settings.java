package io.gridcade.ui;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.match.Catalog;
import java.util.List;
import java.util.Map;

/** A player's settings: the defaults, and what has been laid over them. */
public final class Settings {
  private final ImmutableMap<String, String> defaults;
  private final ImmutableMap<String, String> chosen;

  private Settings(ImmutableMap<String, String> defaults, ImmutableMap<String, String> chosen) {
    this.defaults = defaults;
    this.chosen = chosen;
  }

  /** Returns the settings of {@code config/gridcade.properties}. */
  public static Settings defaults() {
    return new Settings(Entries.bundled("/gridcade.properties"), ImmutableMap.of());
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
      String content = line.strip();
      if (content.isEmpty()
          || content.startsWith("#")
          || content.startsWith("!")
          || content.startsWith(";")) {
        continue;
      }
      try {
        int split = CharMatcher.anyOf("=:").indexIn(content);
        if (split < 0) {
          throw new BadInputException(
              BadInputException.quote(content) + " is not of the form key = value");
        }
        String key =
            Ascii.toLowerCase(CharMatcher.whitespace().removeFrom(content.substring(0, split)));
        settings =
            settings.with(
                key,
                new SettingRules(defaults, catalog)
                    .check(key, content.substring(split + 1).strip()));
      } catch (BadInputException e) {
        throw new BadInputException(fileName + ": line " + number + ": " + e.getMessage(), e);
      }
    }
    return settings;
  }

  /** Returns a value, which is empty if there is no such setting. */
  public String get(String key) {
    return chosen.getOrDefault(key, defaults.getOrDefault(key, ""));
  }

  /** Returns a setting that is a number. */
  public int number(String key) {
    return Integer.parseInt(get(key));
  }

  public Settings with(String key, String value) {
    return new Settings(
        defaults,
        ImmutableMap.<String, String>builder().putAll(chosen).put(key, value).buildKeepingLast());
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
  Settings untouched() {
    return new Settings(defaults, ImmutableMap.of());
  }

  boolean isDefault(String key) {
    return get(key).equals(defaults.get(key));
  }
}
