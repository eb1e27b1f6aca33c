package io.gridcade.arcade.display;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Option;
import io.gridcade.api.Role;
import io.gridcade.core.text.Entries;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The look of every role. */
public final class Theme {
  /** The choice of theme, for settings, flags and menus alike. */
  public static final Option OPTION =
      Option.choice(
          "theme", "The colours.", "arcade", "midnight", "paper", "high-contrast", "colour-blind");

  private static final Map<String, Theme> LOADED = new ConcurrentHashMap<>();

  private final Map<Role, Style> styles = new EnumMap<>(Role.class);

  private Theme(String name) {
    ImmutableMap<String, String> lines =
        Entries.bundled("/io/gridcade/arcade/display/themes/" + name + ".txt");
    Style text = Style.parse(lines.getOrDefault("TEXT", ""), Style.PLAIN);
    for (Role role : Role.values()) {
      styles.put(role, Style.parse(lines.getOrDefault(role.name(), ""), text));
    }
  }

  /** Returns a theme as a display can show it. With few colours, all themes look alike. */
  public static Theme of(String name, ColourDepth depth) {
    String file =
        switch (depth) {
          case NONE -> "none";
          case SIXTEEN -> "sixteen";
          case INDEXED, TRUE -> name;
        };
    return LOADED.computeIfAbsent(file, Theme::new);
  }

  public Style style(Role role) {
    return styles.getOrDefault(role, Style.PLAIN);
  }
}
