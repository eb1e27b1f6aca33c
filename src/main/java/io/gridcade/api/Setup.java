package io.gridcade.api;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;

/**
 * Everything that decides how a game opens.
 *
 * @param seed the start of the game's {@link Rng}
 * @param classic whether the player asked for the small original game
 * @param window the room that the view has, for a game that fits itself to it
 * @param options a checked value for every {@link Option}, empty where it is not set
 * @param files by option, the text of the file that its value names
 */
public record Setup(
    long seed,
    boolean classic,
    Size window,
    ImmutableMap<String, String> options,
    ImmutableMap<String, String> files) {
  /** Returns the value of an option, which is empty if it is not set. */
  public String option(String name) {
    return options.getOrDefault(name, "");
  }

  /** Returns the value of an option made by {@link Option#number}, which must be set. */
  public int number(String name) {
    return Integer.parseInt(option(name));
  }

  /** Returns the text of the file that an option names, if it names one. */
  public Optional<String> file(String name) {
    return Optional.ofNullable(files.get(name));
  }

  /** Returns this setup with another seed. */
  public Setup withSeed(long newSeed) {
    return new Setup(newSeed, classic, window, options, files);
  }
}
