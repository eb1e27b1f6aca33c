package io.gridcade.games.rps;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Fields;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;

/** One throw of rock, paper, scissors, which the seats make in either order. A win scores 3. */
final class RpsGame implements Game<Throws> {
  @Override
  public Throws start(Setup setup) {
    return new Throws(Throws.NOT_YET, Throws.NOT_YET);
  }

  @Override
  public Throws enqueue(Throws state, Move move) {
    int hand = Throws.HANDS.indexOf(move.tidy());
    if (hand < 0) {
      throw new BadInputException(
          BadInputException.quote(move.tidy()) + " is no throw; use rock, paper or scissors");
    }
    if (state.of(move.seat()) != Throws.NOT_YET) {
      throw new BadInputException("you have thrown already");
    }
    return move.seat() == 0 ? new Throws(hand, state.second()) : new Throws(state.first(), hand);
  }

  @Override
  public Status status(Throws state) {
    if (!state.areShown()) {
      return new Status.Waiting(state.first() == Throws.NOT_YET ? 0 : 1);
    }
    int best = state.hasWon(0) ? 0 : 1;
    String hand = Throws.HANDS.get(state.of(best));
    return state.hasWon(best)
        ? new Status.Over(
            ImmutableSet.of(best),
            Ascii.toUpperCase(hand.charAt(0))
                + hand.substring(1)
                + " beats "
                + Throws.HANDS.get(state.of(1 - best))
                + ".")
        : new Status.Over(ImmutableSet.of(), "Both threw " + hand + ".");
  }

  @Override
  public long score(Throws state, int seat) {
    return state.hasWon(seat) ? 3 : state.areShown() && !state.hasWon(1 - seat) ? 1 : 0;
  }

  @Override
  public String encode(Throws state) {
    return Fields.empty().with("first", state.first()).with("second", state.second()).toString();
  }

  @Override
  public Throws decode(String text) {
    Fields fields = Fields.parse(text);
    return new Throws(
        fields.number("first", Throws.NOT_YET, 2), fields.number("second", Throws.NOT_YET, 2));
  }
}
