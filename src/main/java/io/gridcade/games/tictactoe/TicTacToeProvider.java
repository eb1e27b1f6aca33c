package io.gridcade.games.tictactoe;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Assets;
import io.gridcade.api.Bot;
import io.gridcade.api.Contest;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Notation;
import io.gridcade.api.Option;
import io.gridcade.api.Protocol;
import io.gridcade.api.Rng;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import java.util.Optional;
import java.util.function.IntFunction;

/** Offers noughts and crosses to the arcade. */
public final class TicTacToeProvider implements GameProvider<Squares> {
  @Override
  public String id() {
    return "tictactoe";
  }

  @Override
  public String title() {
    return "Noughts and crosses";
  }

  @Override
  public String summary() {
    return "Three in a row";
  }

  @Override
  public String instructions() {
    return """
    Noughts move first, and the first to have three in a line wins. Squares are numbered 0 to 8, in rows from the top.
    The easy opponent takes a win when it sees one. The medium one also blocks yours, but falls for a fork. The perfect one never loses.\
    """;
  }

  @Override
  public Game<Squares> game() {
    return new TicTacToeGame();
  }

  @Override
  public View<Squares> view(Squares state) {
    return new TicTacToeView(4);
  }

  @Override
  public ImmutableSet<Trait> traits() {
    return ImmutableSet.of(Trait.UNDO);
  }

  @Override
  public ImmutableList<Option> options() {
    return ImmutableList.of(
        Option.choice(
            "opponent", "Who plays the other side.", "easy", "medium", "perfect", "human"),
        Option.choice("as", "Your side; noughts move first.", "0", "x"));
  }

  @Override
  public ImmutableList<Seat<Squares>> seats(Setup setup) {
    int sight =
        switch (setup.option("opponent")) {
          case "easy" -> 1;
          case "medium" -> 2;
          default -> Minimax.PERFECT;
        };
    IntFunction<Seat<Squares>> seat =
        index ->
            setup.option("opponent").equals("human")
                    || Squares.SIDES.indexOf(setup.option("as")) == index
                ? Seat.person(TicTacToeGame.side(index))
                : Seat.computer(
                    TicTacToeGame.side(index),
                    new Minimax(sight, Optional.of(new Rng(setup.seed()))));
    return ImmutableList.of(seat.apply(0), seat.apply(1));
  }

  @Override
  public Optional<Bot<Squares>> coach(Assets assets) {
    return Optional.of(new Minimax(Minimax.PERFECT, Optional.empty()));
  }

  @Override
  public Optional<Notation<Squares>> notation() {
    return Optional.of(new TicTacToeGame());
  }

  @Override
  public ImmutableMap<String, String> daily(Rng day) {
    return ImmutableMap.of("as", day.below(2) == 0 ? "0" : "x");
  }

  @Override
  public Optional<Contest> contest() {
    return Optional.of(
        Contest.duel(title(), TicTacToeGame::side, ImmutableMap.of("opponent", "human")));
  }

  @Override
  public Optional<Protocol<Squares>> protocol() {
    return Optional.of(
        new Protocol<>(
            state -> ImmutableList.of(state.marks()),
            Squares.EMPTY.free().mapToObj(Integer::toString).collect(toImmutableList())));
  }
}
