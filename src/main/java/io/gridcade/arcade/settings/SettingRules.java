package io.gridcade.arcade.settings;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Option;
import io.gridcade.arcade.display.Theme;
import io.gridcade.core.resources.Catalog;
import io.gridcade.core.text.Names;
import io.gridcade.core.text.Nearest;
import java.util.Map;
import java.util.Set;

/** What each setting may be. */
record SettingRules(ImmutableMap<String, String> defaults, Catalog catalog) {
  private static final ImmutableList<String> NAMED_KEYS =
      ImmutableList.of(
          "up",
          "down",
          "left",
          "right",
          "enter",
          "space",
          "tab",
          "backspace",
          "delete",
          "esc",
          "home",
          "end",
          "pgup",
          "pgdn");

  /** The letters whose control codes mean something else. */
  private static final String RESERVED_WITH_CTRL = "chijlmz";

  /** Returns a value in its standard spelling. */
  String check(String key, String given) {
    String usual = defaults.get(key);
    if (usual == null) {
      throw new BadInputException(
          "unknown key " + BadInputException.quote(key) + Nearest.among(key, defaults.keySet()));
    }
    if (key.contains("keys.")) {
      return Splitter.on(CharMatcher.whitespace())
          .omitEmptyStrings()
          .splitToStream(given)
          .map(SettingRules::checkKey)
          .collect(joining(" "));
    }
    boolean quoted = given.length() >= 2 && given.startsWith("\"") && given.endsWith("\"");
    String value = quoted ? given.substring(1, given.length() - 1) : given;
    if (value.isEmpty()) {
      return usual;
    }
    if (key.equals("version") && !value.equals(usual)) {
      throw new BadInputException(
          "version "
              + BadInputException.quote(value)
              + " is for a newer Gridcade; this one reads version "
              + usual);
    }
    Option option = option(key);
    try {
      return option.check(value);
    } catch (BadInputException e) {
      throw new BadInputException(
          key + ": " + e.getMessage() + Nearest.among(value, option.suggestions()), e);
    }
  }

  private Option option(String key) {
    for (GameProvider<?> game : catalog.games()) {
      for (Option option : game.options()) {
        if (key.equals(game.id() + "." + option.name())) {
          return option;
        }
      }
    }
    return switch (key) {
      case "theme" -> Theme.OPTION;
      case "animations", "watchable" -> Option.choice(key, "", "on", "off");
      case "name" -> Option.of(key, "", "", Names::check);
      default -> Option.number(key, "", "", 1, 1_000_000);
    };
  }

  private static String checkKey(String given) {
    String key =
        Ascii.toLowerCase(
                given.length() > 1 && given.endsWith(",")
                    ? given.substring(0, given.length() - 1)
                    : given)
            .replace("ctrl+", "ctrl-");
    boolean control =
        key.matches("ctrl-[a-z]") && RESERVED_WITH_CTRL.indexOf(key.charAt(key.length() - 1)) < 0;
    if (key.length() > 1 && !control && !NAMED_KEYS.contains(key)) {
      throw new BadInputException(
          BadInputException.quote(given)
              + " is no key that can be bound"
              + Nearest.among(key, NAMED_KEYS));
    }
    return key;
  }

  /** Refuses a key that two actions on one screen have both been given by the player. */
  void checkFree(String action, String keys, Map<String, String> chosen) {
    String screen = action.substring(0, action.lastIndexOf('.') + 1);
    if (!screen.endsWith("keys.")) {
      return;
    }
    for (Map.Entry<String, String> other : chosen.entrySet()) {
      if (other.getKey().startsWith(screen) && !other.getKey().equals(action)) {
        Set<String> shared =
            Sets.intersection(added(action, keys), added(other.getKey(), other.getValue()));
        if (!shared.isEmpty()) {
          throw new BadInputException(
              BadInputException.quote(shared.iterator().next())
                  + " is already bound to "
                  + other.getKey());
        }
      }
    }
  }

  private Set<String> added(String action, String keys) {
    return Sets.difference(words(keys), words(defaults.getOrDefault(action, "")));
  }

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(Splitter.on(' ').omitEmptyStrings().split(text));
  }
}
