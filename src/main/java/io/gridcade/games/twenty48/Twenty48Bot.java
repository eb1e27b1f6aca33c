package io.gridcade.games.twenty48;

import com.google.common.base.Suppliers;
import io.gridcade.api.Bot;
import io.gridcade.api.Direction;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays 2048 by expectimax. */
final class Twenty48Bot implements Bot<Twenty48State> {
  private static final Supplier<RowTables> TABLES =
      Suppliers.memoize(() -> new RowTables(Weights.TUNED));

  private @Nullable Search fast;

  @Override
  public synchronized Optional<String> choose(Twenty48State state, int seat, BooleanSupplier stop) {
    if (fast == null) {
      fast = new BitboardSearch(TABLES.get());
    }
    return (BitboardSearch.suits(state.tiles()) ? fast : new AnyBoardSearch())
        .best(state.tiles(), state.fours(), stop)
        .map(Direction::word);
  }

  @Override
  public Duration pace() {
    return Duration.ofMillis(60);
  }
}
