package io.gridcade.ui;

import com.google.common.collect.ImmutableMap;

/** A player's settings: the defaults, and what has been laid over them. */
public final class Settings {
  private final ImmutableMap<String, String> values;

  private Settings(ImmutableMap<String, String> values) {
    this.values = values;
  }

  /** Returns the settings of {@code config/gridcade.properties}. */
  public static Settings defaults() {
    return new Settings(Entries.bundled("/gridcade.properties"));
  }

  /** Returns a value, which is empty if there is no such setting. */
  public String get(String key) {
    return values.getOrDefault(key, "");
  }

  public Settings with(String key, String value) {
    return new Settings(
        ImmutableMap.<String, String>builder().putAll(values).put(key, value).buildKeepingLast());
  }
}
