package io.gridcade.arcade.settings;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Option;
import io.gridcade.arcade.display.Theme;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A flag of a command that plays.
 *
 * @param label what stands for its value in help; empty for a flag that takes none
 * @param positional whether the value may be given without the flag
 * @param check returns a value in its standard spelling, or throws {@link BadInputException}
 */
public record Flag(
    String name, String label, String help, boolean positional, UnaryOperator<String> check) {
  /** The flags that choose between a saved game, a new one and the day's. */
  public static final ImmutableList<Flag> STARTS =
      ImmutableList.of(
          toggle("new", "Start afresh, rather than go on with a saved game."),
          toggle("daily", "Play today's challenge, the same for everyone."));

  /** The flag for playing without a screen. */
  public static final Flag PLAIN = toggle("plain", "Play a game of turns line by line.");

  /** The flags that choose how the screen looks. */
  public static final ImmutableList<Flag> LOOKS =
      ImmutableList.of(
          toggle("ascii", "Draw with ASCII characters only."),
          valued(
              "theme",
              "NAME",
              "The colours: " + String.join(", ", Theme.OPTION.suggestions()) + ".",
              Theme.OPTION::check));

  /** Returns a flag that takes a value. */
  public static Flag valued(String name, String label, String help, UnaryOperator<String> check) {
    return new Flag(name, label, help, false, check);
  }

  /** Returns a flag that takes no value. */
  public static Flag toggle(String name, String help) {
    return valued(name, "", help, UnaryOperator.identity());
  }

  /** Returns the flags that choose how a game starts. */
  public static ImmutableList<Flag> of(GameProvider<?> game) {
    ImmutableList.Builder<Flag> flags = ImmutableList.builder();
    for (Option option : game.options()) {
      boolean positional =
          game.documents().isPresent()
              && game.documents().get().option().name().equals(option.name());
      flags.add(new Flag(option.name(), option.label(), option.help(), positional, option::check));
    }
    return flags
        .add(toggle("classic", "Play the small original game."))
        .add(valued("seed", "N", "Start a new game with this seed.", Flag::checkSeed))
        .build();
  }

  /**
   * Reads {@code --name}, {@code --name value} and {@code --name=value} into checked values.
   *
   * @throws BadInputException at anything else
   */
  public static ImmutableMap<String, String> parse(List<Flag> known, List<String> arguments) {
    Map<String, String> values = new LinkedHashMap<>();
    Iterator<String> rest = arguments.iterator();
    while (rest.hasNext()) {
      String argument = spelledOut(known, rest.next());
      int equals = argument.indexOf('=');
      Flag flag = find(known, equals < 0 ? argument : argument.substring(0, equals));
      boolean takesValue = !flag.label.isEmpty();
      if (takesValue ? equals < 0 && !rest.hasNext() : equals >= 0) {
        throw new BadInputException(
            "--" + flag.name + (takesValue ? " needs a value" : " takes no value"));
      }
      String value =
          !takesValue ? "true" : equals < 0 ? rest.next() : argument.substring(equals + 1);
      String earlier = flag.isList() ? values.remove(flag.name) : null;
      if (value.startsWith("--")
          || values.put(flag.name, flag.checked(earlier == null ? value : earlier + "," + value))
              != null) {
        throw new BadInputException("--" + flag.name + " takes one value, once");
      }
    }
    return ImmutableMap.copyOf(values);
  }

  /** Returns whether the flag can be given again, for a value with commas between its parts. */
  public boolean isList() {
    return label.endsWith("...");
  }

  /** Checks a value, and names this flag if it is bad. */
  public String checked(String value) {
    try {
      return check.apply(value);
    } catch (BadInputException e) {
      throw new BadInputException("--" + name + ": " + e.getMessage(), e);
    }
  }

  private static String spelledOut(List<Flag> known, String argument) {
    for (Flag flag : known) {
      if (flag.positional && !argument.startsWith("-")) {
        return "--" + flag.name + "=" + argument;
      }
    }
    return argument;
  }

  private static Flag find(List<Flag> known, String argument) {
    for (Flag flag : known) {
      if (argument.equals("--" + flag.name)) {
        return flag;
      }
    }
    throw new BadInputException(BadInputException.quote(argument) + " is not an option here");
  }

  private static String checkSeed(String value) {
    if (Longs.tryParse(value) == null) {
      throw new BadInputException(BadInputException.quote(value) + " is not a whole number");
    }
    return value;
  }
}
