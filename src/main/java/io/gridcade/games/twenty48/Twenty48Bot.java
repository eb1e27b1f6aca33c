package io.gridcade.games.twenty48;

import com.google.common.base.Suppliers;
import io.gridcade.api.Bot;
import io.gridcade.api.Direction;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Plays 2048 by expectimax. */
final class Twenty48Bot implements Bot<Twenty48State> {
  private final Supplier<Search> usual;

  Twenty48Bot(Supplier<Network> network) {
    usual = Suppliers.memoize(() -> new BitboardSearch(network.get()));
  }

  @Override
  public synchronized Optional<String> choose(Twenty48State state, int seat, BooleanSupplier stop) {
    Tiles scaled =
        state.tiles().side() == Bitboard.SIDE ? Network.familiar(state.tiles()) : state.tiles();
    Search search = Network.suits(scaled) ? usual.get() : new AnyBoardSearch(Weights.TUNED);
    return search.best(scaled, state.fours(), stop).map(Direction::word);
  }

  @Override
  public Duration pace() {
    return Duration.ofMillis(60);
  }
}
