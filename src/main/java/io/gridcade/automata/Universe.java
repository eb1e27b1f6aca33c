package io.gridcade.automata;

import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Marked;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cells under a rule, at some generation. A value: the engines behind it never show. */
public final class Universe {
  /** No run may pass generation 2 to this power. */
  public static final int HIGHEST_POWER = 256;

  private final CellStates states;
  private final Rule rule;
  private final BigInteger generation;

  /**
   * Creates a universe.
   *
   * @throws AutomatonException if there are cells beyond the rule's grid
   */
  public Universe(CellStates states, Rule rule, BigInteger generation) {
    if (!fits(states, rule)) {
      throw new AutomatonException("the pattern has cells beyond the grid of " + rule);
    }
    this.states = states;
    this.rule = rule;
    this.generation = generation;
  }

  /** Creates a universe of cells in state 1. */
  public Universe(Cells cells, Rule rule, BigInteger generation) {
    this(CellStates.of(cells), rule, generation);
  }

  private static boolean fits(CellStates states, Rule rule) {
    return rule.grid().isEndless()
        || states.occupied().bounds().map(rule.grid().box()::contains).orElse(true);
  }

  /** Creates a universe, moving the cells to the middle if they overhang the rule's grid. */
  public static Universe fitted(CellStates states, Rule rule, BigInteger generation) {
    return new Universe(fits(states, rule) ? states : states.centred(), rule, generation);
  }

  public CellStates states() {
    return states;
  }

  /** Returns the cells that count as the population: all but 0, or under marks the living. */
  public Cells cells() {
    return rule.transition() instanceof Marked ? states.plane(0) : states.occupied();
  }

  /**
   * Returns the states as another rule can have them. Marks are dropped unless it has them too, and
   * other states that it lacks become its last.
   */
  public CellStates statesUnder(Rule other) {
    boolean isMarked = rule.transition() instanceof Marked;
    if (isMarked != (other.transition() instanceof Marked)) {
      return CellStates.of(cells());
    }
    if (!isMarked) {
      return states.upTo(other.states() - 1);
    }
    Cells beyond = states.above(other.states() - 1);
    return states.without(beyond).under(CellStates.of(beyond.and(cells())));
  }

  /** Returns this universe under another rule, on whose grid it is centred if it overhangs. */
  public Universe under(Rule other) {
    return fitted(statesUnder(other), other, generation);
  }

  public Rule rule() {
    return rule;
  }

  public BigInteger generation() {
    return generation;
  }

  /** Returns this universe with other cells, less those beyond its grid. */
  public Universe with(CellStates others) {
    return new Universe(
        fits(others, rule) ? others : others.within(rule.grid().box()), rule, generation);
  }

  /**
   * Returns the universe some generations later, as one step of a run: the next step from there
   * finds the engine's tables as this one left them.
   *
   * @throws CancellationException if the thread is interrupted
   * @throws AutomatonException if it takes more memory than the choice allows
   */
  public Universe advance(BigInteger generations, EngineChoice choice) {
    if (!isLater(generations)) {
      return this;
    }
    Engine engine = EngineCache.SHARED.take(this, choice).orElseGet(() -> choice.start(this));
    Universe later = run(engine, generations, done -> {});
    EngineCache.SHARED.put(later, choice, engine);
    return later;
  }

  /**
   * Does the same as a whole run, which keeps no tables, and tells on the way how far it has come.
   */
  public Universe evolve(
      BigInteger generations, EngineChoice choice, Consumer<BigInteger> progress) {
    return isLater(generations) ? run(choice.start(this), generations, progress) : this;
  }

  private boolean isLater(BigInteger generations) {
    if (generations.signum() > 0
        && generation.add(generations).compareTo(BigInteger.ONE.shiftLeft(HIGHEST_POWER)) > 0) {
      throw new AutomatonException("generations end at 2^" + HIGHEST_POWER);
    }
    return generations.signum() > 0;
  }

  private Universe run(Engine engine, BigInteger generations, Consumer<BigInteger> progress) {
    BigInteger done = BigInteger.ZERO;
    while (done.compareTo(generations) < 0) {
      Interrupts.check();
      done = done.add(engine.advance(generations.subtract(done)));
      progress.accept(done);
    }
    return new Universe(engine.states(), rule, generation.add(generations));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Universe universe
        && generation.equals(universe.generation)
        && rule.equals(universe.rule)
        && states.equals(universe.states);
  }

  @Override
  public int hashCode() {
    return Objects.hash(states, rule, generation);
  }

  @Override
  public String toString() {
    return states + " at " + generation + " of " + rule;
  }
}
