package io.gridcade.terminal;

import com.google.common.base.Ascii;
import io.gridcade.arcade.display.ColourDepth;
import java.util.List;
import java.util.Map;

/** What a terminal can show, judged by the environment alone: asking it could take for ever. */
public record Capabilities(ColourDepth depth, boolean unicode) {
  /** Reads {@code NO_COLOR}, {@code COLORTERM}, {@code TERM} and the locale. */
  public static Capabilities of(Map<String, String> environment) {
    String term = Ascii.toLowerCase(environment.getOrDefault("TERM", ""));
    boolean ancient = term.equals("dumb") || (term.startsWith("vt") && !term.startsWith("vte"));
    boolean plain =
        ancient || term.endsWith("-mono") || !environment.getOrDefault("NO_COLOR", "").isEmpty();
    return new Capabilities(
        plain ? ColourDepth.NONE : depth(term, environment.getOrDefault("COLORTERM", "")),
        !ancient && isUtf8(environment));
  }

  public Capabilities asciiOnly() {
    return new Capabilities(depth, false);
  }

  private static ColourDepth depth(String term, String colorTerm) {
    if (colorTerm.equals("truecolor") || colorTerm.equals("24bit") || term.endsWith("-direct")) {
      return ColourDepth.TRUE;
    }
    for (String mark : List.of("256", "kitty", "alacritty", "foot", "ghostty", "wezterm")) {
      if (term.contains(mark)) {
        return ColourDepth.INDEXED;
      }
    }
    return ColourDepth.SIXTEEN;
  }

  private static boolean isUtf8(Map<String, String> environment) {
    for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
      String locale = Ascii.toLowerCase(environment.getOrDefault(name, ""));
      if (!locale.isEmpty()) {
        return locale.contains("utf-8") || locale.contains("utf8");
      }
    }
    return false;
  }
}
