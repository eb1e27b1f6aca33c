package io.gridcade.automata.census;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.kernels.Fastest;
import io.gridcade.automata.objects.CellList;
import io.gridcade.automata.objects.Identifier;
import io.gridcade.automata.objects.Settler;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * A search through the soups of a root, in order. The counts do not depend on the number of
 * threads.
 */
public final class Census {
  private static final int TRIAL_SOUPS = 8;
  private static final int MOST_OPEN = 2;
  private static final int A_SHARE = 32;

  private final Soups soups;
  private final Rule rule;
  private final ImmutableList<Settler> settlers;
  private final Counter counter = new Counter();
  private final AtomicLong taken = new AtomicLong();

  /**
   * Prepares a search.
   *
   * @throws AutomatonException if the rule has more than two states or a grid, or its soups do not
   *     settle
   */
  public Census(Soups soups, Rule rule, int threads) {
    if (!rule.grid().isEndless()) {
      throw new AutomatonException("a census is taken on the endless plane, not on " + rule.grid());
    }
    LifeLike transition = Identifier.twoStates(rule);
    this.soups = soups;
    this.rule = rule;
    this.settlers =
        Stream.generate(() -> new Settler(transition)).limit(threads).collect(toImmutableList());
    tryFirstSoups();
  }

  private void tryFirstSoups() {
    int open = 0;
    for (int number = 0; number < TRIAL_SOUPS; number++) {
      open += settlers.get(0).settle(soups.soup(number)).isOpen() ? 1 : 0;
      if (open > MOST_OPEN) {
        throw new AutomatonException(
            rule
                + " explodes: "
                + open
                + " of its first "
                + (number + 1)
                + " soups did not settle");
      }
    }
  }

  /** Returns how many soups have been begun. Any thread may ask. */
  public long progress() {
    return taken.get();
  }

  /**
   * Goes on up to a number of soups, or until told to stop, and returns all that has been counted.
   */
  public synchronized CensusResult runTo(long end, BooleanSupplier stops) {
    Thread caller = Thread.currentThread();
    BooleanSupplier isOver = () -> stops.getAsBoolean() || caller.isInterrupted();
    List<CompletableFuture<Counter>> shares = new ArrayList<>();
    for (Settler settler : settlers.subList(1, settlers.size())) {
      shares.add(
          CompletableFuture.supplyAsync(() -> work(settler, end, isOver), Fastest::inBackground));
    }
    counter.add(work(settlers.get(0), end, isOver));
    shares.forEach(share -> counter.add(share.join()));
    return counter.result();
  }

  /** A share that is begun is finished, so that the soups counted are always the first ones. */
  private Counter work(Settler settler, long end, BooleanSupplier stops) {
    Counter own = new Counter();
    while (!stops.getAsBoolean()) {
      long from = taken.getAndUpdate(next -> Math.min(end, next + A_SHARE));
      if (from >= end) {
        break;
      }
      for (long number = from; number < Math.min(end, from + A_SHARE); number++) {
        own.add(number, settler.settle(soups.soup(number)));
      }
    }
    return own;
  }

  /** Returns the exact lifespans of the longest-lived soups so far. */
  public synchronized ImmutableList<CensusResult.Lifespan> longestLived(int count) {
    Settler settler = settlers.get(0);
    return counter.result().longLived().stream()
        .map(
            rough -> {
              CellList soup = soups.soup(rough.soup());
              return new CensusResult.Lifespan(
                  rough.soup(), settler.lifespan(soup, settler.settle(soup)));
            })
        .sorted(CensusResult.Lifespan.LONGEST_FIRST)
        .limit(count)
        .collect(toImmutableList());
  }
}
