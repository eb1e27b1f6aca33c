package io.gridcade.automata.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.tables.BuiltInTables;
import io.gridcade.automata.tables.MissingRuleException;
import io.gridcade.automata.tables.RuleSource;
import io.gridcade.automata.tables.VonNeumannMachine;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A transition, and the grid that it runs on. */
public final class Rule {
  public static final Rule LIFE =
      new Rule(LifeLikeNotation.parse("B3/S23").orElseThrow(), Grid.ENDLESS);

  private static final int LONGEST_TEXT = 2000;

  private final Transition transition;
  private final Grid grid;
  private final String name;

  public Rule(Transition transition, Grid grid) {
    this.transition = transition;
    this.grid = transition instanceof LargerThanLife larger ? larger.fit(grid) : grid;
    this.name = transition.toString() + this.grid;
  }

  /** Reads a rule that needs no file. */
  public static Rule parse(String text) {
    return parse(text, RuleSource.NONE);
  }

  /**
   * Reads a rule in any of its spellings.
   *
   * @throws AutomatonException if it is of a kind that is not supported, or its file is missing or
   *     bad
   */
  public static Rule parse(String text, RuleSource source) {
    if (text.length() > LONGEST_TEXT) {
      throw unsupported(text, "it is longer than " + LONGEST_TEXT + " characters");
    }
    int colon = text.indexOf(':');
    String name = CharMatcher.whitespace().trimFrom(colon < 0 ? text : text.substring(0, colon));
    Grid grid =
        colon < 0
            ? Grid.ENDLESS
            : Grid.parse(CharMatcher.whitespace().removeFrom(text.substring(colon + 1)));
    return new Rule(
        notation(CharMatcher.whitespace().removeFrom(name)).orElseGet(() -> named(name, source)),
        grid);
  }

  /** Returns the standard spelling of a rule, or the text itself if it takes a file to tell. */
  public static String spelling(String text) {
    try {
      return parse(text).toString();
    } catch (MissingRuleException e) {
      return text;
    }
  }

  private static Optional<Transition> notation(String text) {
    return LifeLikeNotation.parse(Ascii.equalsIgnoreCase(text, "life") ? "B3/S23" : text)
        .map(Transition.class::cast)
        .or(
            () ->
                Marked.parse(
                    text, base -> LifeLikeNotation.parse(CommonNames.notation(base).orElse(base))))
        .or(() -> LargerThanLife.parse(text))
        .or(() -> Generations.parse(text));
  }

  /** A file of the user's goes before what the name commonly means. */
  private static Transition named(String name, RuleSource source) {
    if (name.matches("(?i)nobili32|hutton32")) {
      throw unsupported(name, "of von Neumann's machines there is only JvN29");
    }
    if (name.isEmpty()
        || CharMatcher.anyOf("/\\").or(CharMatcher.javaIsoControl()).matchesAnyOf(name)) {
      throw unsupported(name, "write one like B36/S23, B2-a/S12, B2/S34H or 345/2/4");
    }
    if (Ascii.equalsIgnoreCase(name, "JvN29")) {
      return new Named("JvN29", "", VonNeumannMachine.BEHAVIOUR, VonNeumannMachine.colours());
    }
    try {
      return Named.read(name, source);
    } catch (MissingRuleException e) {
      String known = CommonNames.find(name).orElseThrow(() -> e);
      return BuiltInTables.names().contains(known)
          ? Named.read(known, BuiltInTables.SOURCE)
          : parse(CommonNames.notation(known).orElse(known)).transition;
    }
  }

  static AutomatonException unsupported(String text, String why) {
    return new AutomatonException(
        "the rule " + AutomatonException.quote(text) + " is not supported: " + why);
  }

  public Transition transition() {
    return transition;
  }

  public Grid grid() {
    return grid;
  }

  public int states() {
    return transition.states();
  }

  /** Returns how many planes of cells its states take. */
  public int depth() {
    return CellStates.depthFor(states());
  }

  /** Returns this rule on another grid. */
  public Rule on(Grid other) {
    return new Rule(transition, other);
  }

  /** Returns whether a step from an odd generation differs from one from an even generation. */
  public boolean blinks() {
    return transition instanceof LifeLike lifeLike && lifeLike.blinks();
  }

  /** Returns whether a state counts towards the population. */
  public boolean counts(int state) {
    return transition instanceof Marked ? state % 2 == 1 : state != 0;
  }

  /** Returns the {@code .rule} file that must go with this rule's name; empty if it needs none. */
  public String file() {
    return transition instanceof Named named ? named.text() : "";
  }

  /** Returns a source that has this rule's file, and then what another has. */
  public RuleSource before(RuleSource others) {
    return file().isEmpty() ? others : others.after(Map.of(transition.toString(), file()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule && name.equals(rule.name) && file().equals(rule.file());
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the standard spelling, such as {@code B3/S23:T20,20}. */
  @Override
  public String toString() {
    return name;
  }
}
