package io.gridcade.ui;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.match.FileAccess;
import io.gridcade.match.Saves;
import io.gridcade.match.Scores;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** Who is playing, and what is theirs. It belongs to the loop's thread, but for what is final. */
public final class Player {
  private final String name;
  private final Belongings belongings;
  private final Map<String, Opening<?>> putAside = new HashMap<>();
  private final Map<String, Long> best = new HashMap<>();
  private Settings settings;
  private String dailyResult = "";

  /**
   * What a player can reach.
   *
   * @param preferences keeps a setting that was changed in a menu
   */
  public record Belongings(
      FileAccess files, Saves saves, Scores scores, BiConsumer<String, String> preferences) {
    /** Those of a player of whom nothing is kept. */
    public static final Belongings NONE =
        new Belongings(FileAccess.NONE, Saves.NONE, Scores.NONE, (key, value) -> {});
  }

  public Player(String name, Settings settings, Belongings belongings) {
    this.name = name;
    this.settings = settings;
    this.belongings = belongings;
  }

  public String name() {
    return name;
  }

  /** Returns the line to share about the last daily challenge played, or an empty one. */
  public String dailyResult() {
    return dailyResult;
  }

  void noteDailyResult(String line) {
    dailyResult = line;
  }

  Settings settings() {
    return settings;
  }

  boolean isWatchable() {
    return settings.get("watchable").equals("on");
  }

  FileAccess files() {
    return belongings.files;
  }

  Saves saves() {
    return belongings.saves;
  }

  Scores scores() {
    return belongings.scores;
  }

  /** Changes a setting for good. */
  void change(String key, String value) {
    settings = settings.with(key, value);
    belongings.preferences.accept(key, value);
  }

  /** Notes a ranked score, and returns the best one known in its table. */
  @CanIgnoreReturnValue
  long best(String game, String variant, long score) {
    return best.merge(game + " " + variant, score, Math::max);
  }

  /** Returns the games left in this visit, by slot. They go on even where nothing can be saved. */
  Map<String, Opening<?>> putAside() {
    return putAside;
  }
}
