package io.gridcade.ui;

import io.gridcade.match.FileAccess;
import java.util.HashMap;
import java.util.Map;

/** Who is playing: their settings, their best scores and the games that they have put aside. */
public final class Player {
  private final Map<String, Long> best = new HashMap<>();
  private final Map<String, Opening<?>> putAside = new HashMap<>();
  private Settings settings;

  private final FileAccess files;

  public Player(Settings settings, FileAccess files) {
    this.settings = settings;
    this.files = files;
  }

  FileAccess files() {
    return files;
  }

  Settings settings() {
    return settings;
  }

  void change(String key, String value) {
    settings = settings.with(key, value);
  }

  /** Notes a score, and returns the best one with the same game and options. */
  long best(String table, long score) {
    return best.merge(table, score, Math::max);
  }

  Map<String, Opening<?>> putAside() {
    return putAside;
  }
}
