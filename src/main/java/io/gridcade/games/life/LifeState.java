package io.gridcade.games.life;

import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A moment in Life.
 *
 * @param pattern the universe now, with the name and comments that it came with
 * @param chosenRule the rule that the player asked for, which a pattern that names none is given
 * @param start what rewinding leads back to
 * @param loads how many patterns have been loaded, by which a view knows to frame a new one
 */
record LifeState(
    boolean classic,
    Pace pace,
    Optional<Rule> chosenRule,
    Pattern pattern,
    Universe start,
    int loads,
    Trend trend) {
  Universe universe() {
    return pattern.universe();
  }

  Cells cells() {
    return universe().cells();
  }

  LifeState with(Pace newPace) {
    return new LifeState(
        classic,
        newPace,
        chosenRule,
        pattern,
        start,
        loads,
        newPace.power() == pace.power() ? trend : trend.unmarked());
  }

  LifeState choosing(Rule rule) {
    return new LifeState(classic, pace, Optional.of(rule), pattern, start, loads, trend);
  }

  LifeState at(Universe universe, Trend newTrend) {
    return new LifeState(classic, pace, chosenRule, pattern.with(universe), start, loads, newTrend);
  }

  /** Returns the state after a change by hand. One made before the first step changes the start. */
  LifeState edited(Universe universe) {
    boolean atStart = universe.generation().compareTo(start.generation()) <= 0;
    return new LifeState(
        classic,
        pace,
        chosenRule,
        pattern.with(universe),
        atStart ? universe : start,
        loads,
        Trend.of(universe));
  }

  LifeState cleared() {
    Universe empty = new Universe(Cells.NONE, universe().rule(), BigInteger.ZERO);
    return new LifeState(
        classic, pace, chosenRule, Pattern.of(empty), empty, loads, Trend.of(empty));
  }

  LifeState loaded(Pattern loaded) {
    return new LifeState(
        classic,
        pace,
        chosenRule,
        loaded,
        loaded.universe(),
        loads + 1,
        Trend.of(loaded.universe()));
  }
}
