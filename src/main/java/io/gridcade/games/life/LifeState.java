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
 * @param edit the latest change by hand after the start, from which going back is computed
 * @param loads how many patterns have been loaded, by which a view knows to frame a new one
 */
record LifeState(
    boolean classic,
    Pace pace,
    Optional<Rule> chosenRule,
    Pattern pattern,
    Universe start,
    Optional<Universe> edit,
    int loads,
    Trend trend,
    Looks looks) {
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
        edit,
        loads,
        newPace.power() == pace.power() ? trend : trend.unmarked(),
        looks);
  }

  LifeState with(Looks newLooks) {
    return new LifeState(classic, pace, chosenRule, pattern, start, edit, loads, trend, newLooks);
  }

  LifeState choosing(Rule rule) {
    return new LifeState(
        classic, pace, Optional.of(rule), pattern, start, edit, loads, trend, looks);
  }

  LifeState withoutEdit() {
    return new LifeState(
        classic, pace, chosenRule, pattern, start, Optional.empty(), loads, trend, looks);
  }

  LifeState at(Universe universe, Trend newTrend) {
    Optional<Universe> earlier =
        edit.filter(edited -> edited.generation().compareTo(universe.generation()) <= 0);
    return new LifeState(
        classic,
        pace,
        chosenRule,
        pattern.with(universe),
        start,
        earlier,
        loads,
        newTrend,
        looks.afterJump());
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
        atStart ? Optional.empty() : Optional.of(universe),
        loads,
        Trend.of(universe),
        looks.afterJump());
  }

  LifeState cleared() {
    Universe empty = new Universe(Cells.NONE, universe().rule(), BigInteger.ZERO);
    return new LifeState(
        classic,
        pace,
        chosenRule,
        Pattern.of(empty),
        empty,
        Optional.empty(),
        loads,
        Trend.of(empty),
        looks.afterJump());
  }

  LifeState loaded(Pattern loaded) {
    return new LifeState(
        classic,
        pace,
        chosenRule,
        loaded,
        loaded.universe(),
        Optional.empty(),
        loads + 1,
        Trend.of(loaded.universe()),
        looks.afterJump().from(Optional.empty()));
  }
}
