package io.gridcade.battlesnake.rules;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import java.util.List;
import java.util.stream.Stream;

/** The ways to play. */
public enum Ruleset {
  STANDARD,
  SOLO,
  WRAPPED,
  CONSTRICTOR,
  WRAPPED_CONSTRICTOR,
  ROYALE;

  private final String word = Ascii.toLowerCase(name());

  /** Reads a name, with a hyphen or the protocol's underscore. */
  public static Ruleset parse(String text) {
    String wanted = Ascii.toLowerCase(text).replace('-', '_');
    for (Ruleset ruleset : values()) {
      if (ruleset.word.equals(wanted)) {
        return ruleset;
      }
    }
    throw new BadInputException(
        "the ruleset "
            + BadInputException.quote(text)
            + " is not one of "
            + String.join(", ", words()));
  }

  public static List<String> words() {
    return Stream.of(values()).map(Ruleset::word).toList();
  }

  public String word() {
    return word;
  }

  public boolean wraps() {
    return this == WRAPPED || this == WRAPPED_CONSTRICTOR;
  }

  public boolean constricts() {
    return this == CONSTRICTOR || this == WRAPPED_CONSTRICTOR;
  }
}
