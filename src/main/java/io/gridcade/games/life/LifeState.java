package io.gridcade.games.life;

import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.formats.Pattern;

/**
 * A moment in Life.
 *
 * @param pattern the universe now, with the name and comments that it came with
 * @param start what rewinding leads back to
 * @param loads how many patterns have been loaded, by which a view knows to frame a new one
 */
record LifeState(
    boolean classic, Pace pace, Pattern pattern, Universe start, int loads, Trend trend) {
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
        pattern,
        start,
        loads,
        newPace.power() == pace.power() ? trend : trend.unmarked());
  }

  LifeState at(Universe universe, Trend newTrend) {
    return new LifeState(classic, pace, pattern.with(universe), start, loads, newTrend);
  }

  /** Returns the state after a change by hand. One made before the first step changes the start. */
  LifeState edited(Universe universe) {
    universe().cool();
    boolean atStart = universe.generation().compareTo(start.generation()) <= 0;
    return new LifeState(
        classic,
        pace,
        pattern.with(universe),
        atStart ? universe : start,
        loads,
        Trend.of(universe));
  }

  LifeState loaded(Pattern loaded) {
    universe().cool();
    return new LifeState(
        classic, pace, loaded, loaded.universe(), loads + 1, Trend.of(loaded.universe()));
  }
}
