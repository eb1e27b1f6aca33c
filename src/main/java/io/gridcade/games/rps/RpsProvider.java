package io.gridcade.games.rps;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Assets;
import io.gridcade.api.Bot;
import io.gridcade.api.Contest;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Protocol;
import io.gridcade.api.Rng;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.View;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Offers rock, paper, scissors to the arcade. */
public final class RpsProvider implements GameProvider<Throws> {
  @Override
  public String id() {
    return "rps";
  }

  @Override
  public String title() {
    return "Rock, paper, scissors";
  }

  @Override
  public String summary() {
    return "One throw, unseen";
  }

  @Override
  public String instructions() {
    return "Rock beats scissors, scissors beats paper, and paper beats rock. Neither side sees the"
        + " other's throw until both are made.";
  }

  @Override
  public Game<Throws> game() {
    return new RpsGame();
  }

  @Override
  public View<Throws> view(Throws state) {
    return new RpsView(1);
  }

  @Override
  public ImmutableList<Seat<Throws>> seats(Setup setup) {
    return ImmutableList.of(
        Seat.person("You"), Seat.computer("Computer", new Dice(new Rng(setup.seed()))));
  }

  @Override
  public Optional<Bot<Throws>> coach(Assets assets) {
    return Optional.of(new Dice(new Rng(Long.MIN_VALUE)));
  }

  @Override
  public Optional<Contest> contest() {
    return Optional.of(Contest.duel(title(), seat -> "", ImmutableMap.of()));
  }

  @Override
  public Optional<Protocol<Throws>> protocol() {
    return Optional.of(new Protocol<>(state -> ImmutableList.of(), Throws.HANDS));
  }

  /** Throws at random, which cannot be bettered, and never looks at the state. */
  private static final class Dice implements Bot<Throws> {
    private Rng rng;

    Dice(Rng rng) {
      this.rng = rng;
    }

    @Override
    public synchronized Optional<String> choose(Throws state, int seat, BooleanSupplier stop) {
      rng = rng.next();
      return Optional.of(Throws.HANDS.get(rng.below(Throws.HANDS.size())));
    }
  }
}
