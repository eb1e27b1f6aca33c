package io.gridcade.automata.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.gridcade.automata.cells.AutomatonException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A two-state rule on the eight neighbours, outer-totalistic or in Hensel notation, and its grid.
 */
public final class Rule {
  /** Added to a neighbourhood when the cell itself lives. */
  public static final int ALIVE = 256;

  private static final String LETTERS = "aceijknqrtwyz";
  private static final ImmutableMap<String, String> NAMES =
      ImmutableMap.of(
          "life", "b3/s23", "conway", "b3/s23", "lifehistory", "b3/s23", "highlife", "b36/s23");

  public static final Rule LIFE = parse("B3/S23");

  private final BitSet livesOn;
  private final Grid grid;
  private final String transitions;

  private Rule(BitSet livesOn, Grid grid) {
    this.livesOn = livesOn;
    this.grid = grid;
    this.transitions = "B" + spell(0) + "/S" + spell(ALIVE);
  }

  /**
   * Reads a rule in any of its spellings.
   *
   * @throws AutomatonException if it is of a kind that is not supported
   */
  public static Rule parse(String text) {
    String whole = CharMatcher.whitespace().removeFrom(text);
    int colon = whole.indexOf(':');
    String given = Ascii.toLowerCase(colon < 0 ? whole : whole.substring(0, colon));
    String name = NAMES.getOrDefault(given, given).replace('_', '/');
    int slash = name.indexOf('/');
    int split = slash >= 0 ? slash : Math.max(name.indexOf('b'), name.indexOf('s'));
    if (split < 0) {
      throw unsupported(text);
    }
    String first = name.substring(0, split);
    String second = name.substring(slash >= 0 ? split + 1 : split);
    boolean birthFirst = first.startsWith("b") || second.startsWith("s");
    BitSet livesOn = new BitSet();
    if (!read(birthFirst ? first : second, "b", 0, livesOn)
        || !read(birthFirst ? second : first, "s", ALIVE, livesOn)) {
      throw unsupported(text);
    }
    if (livesOn.get(0)) {
      throw new AutomatonException(
          "the rule " + AutomatonException.quote(text) + " is not supported: it has B0");
    }
    return new Rule(livesOn, colon < 0 ? Grid.ENDLESS : Grid.parse(whole.substring(colon + 1)));
  }

  private static AutomatonException unsupported(String text) {
    return new AutomatonException(
        "the rule "
            + AutomatonException.quote(text)
            + " is not supported; use a two-state rule such as B36/S23 or B2-a/S12");
  }

  /** Reads conditions such as {@code b2-a3}, and returns whether they were well formed. */
  private static boolean read(String part, String mark, int state, BitSet livesOn) {
    int at = part.startsWith(mark) ? 1 : 0;
    while (at < part.length()) {
      int count = part.charAt(at++) - '0';
      boolean negated = part.startsWith("-", at);
      int from = negated ? ++at : at;
      while (at < part.length() && LETTERS.indexOf(part.charAt(at)) >= 0) {
        at++;
      }
      String letters = part.substring(from, at);
      String unused = letters;
      for (int ring = 0; ring < ALIVE; ring++) {
        if (Integer.bitCount(ring) == count) {
          char letter = Neighbourhoods.letter(ring);
          unused = unused.replace(letter, ' ');
          if (letters.isEmpty() || negated == (letters.indexOf(letter) < 0)) {
            livesOn.set(state + ring);
          }
        }
      }
      if (count < 0 || count > 8 || !unused.isBlank() || (negated && letters.isEmpty())) {
        return false;
      }
    }
    return true;
  }

  private String spell(int state) {
    int[] with = new int[9];
    int[] without = new int[9];
    for (int ring = 0; ring < ALIVE; ring++) {
      (livesOn.get(state + ring) ? with : without)[Integer.bitCount(ring)] |=
          1 << Math.max(0, LETTERS.indexOf(Neighbourhoods.letter(ring)));
    }
    StringBuilder text = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      if (with[count] != 0) {
        boolean negated = Integer.bitCount(without[count]) < Integer.bitCount(with[count]);
        text.append(count).append(negated && without[count] != 0 ? "-" : "");
        for (int rest = negated ? without[count] : with[count]; rest != 0; rest &= rest - 1) {
          text.append(LETTERS.charAt(Integer.numberOfTrailingZeros(rest)));
        }
      }
    }
    return text.toString();
  }

  public Grid grid() {
    return grid;
  }

  /** Returns this rule on another grid. */
  public Rule on(Grid other) {
    return new Rule(livesOn, other);
  }

  /**
   * Returns whether a cell lives next, given its neighbourhood, plus {@link #ALIVE} if it lives.
   */
  public boolean livesOn(int situation) {
    return livesOn.get(situation);
  }

  public boolean isConway() {
    return livesOn.equals(LIFE.livesOn);
  }

  public boolean isTotalistic() {
    return CharMatcher.anyOf(LETTERS).matchesNoneOf(transitions);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule && toString().equals(rule.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the standard spelling, such as {@code B3/S23:T20,20}. */
  @Override
  public String toString() {
    return transitions + grid;
  }
}
