package io.gridcade.games.tictactoe;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Notation;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;

/** The rules of noughts and crosses. A win scores 3 and a draw 1. */
final class TicTacToeGame implements Game<Squares>, Notation<Squares> {
  @Override
  public Squares start(Setup setup) {
    return Squares.EMPTY;
  }

  @Override
  public Squares enqueue(Squares state, Move move) {
    require(!state.isOver(), "the game is over");
    require(move.seat() == state.seatToMove(), "it is not your turn");
    String text = move.tidy();
    require(
        text.length() == 1 && text.charAt(0) >= '0' && text.charAt(0) <= '8',
        BadInputException.quote(text) + " is no square; squares are 0-8");
    int square = text.charAt(0) - '0';
    require(state.marks().charAt(square) == '-', "square " + square + " is taken; squares are 0-8");
    return state.play(square);
  }

  @Override
  public Status status(Squares state) {
    if (!state.isOver()) {
      return new Status.Waiting(state.seatToMove());
    }
    int last = 1 - state.seatToMove();
    return state.hasWon(last)
        ? new Status.Over(ImmutableSet.of(last), side(last) + " win.")
        : new Status.Over(ImmutableSet.of(), "A draw.");
  }

  static String side(int seat) {
    return seat == 0 ? "Noughts" : "Crosses";
  }

  @Override
  public long score(Squares state, int seat) {
    return state.hasWon(seat) ? 3 : state.isOver() && !state.hasWon(1 - seat) ? 1 : 0;
  }

  @Override
  public String encode(Squares state) {
    return state.marks() + "\n";
  }

  @Override
  public Squares decode(String text) {
    return parse(text.strip());
  }

  @Override
  public Squares parse(String position) {
    Squares state = new Squares(Ascii.toLowerCase(position).replace('o', '0'));
    require(position.length() == 9, "it has " + position.length() + " squares, not 9");
    require(
        CharMatcher.anyOf("0x-").matchesAllOf(state.marks()), "write 0, x or - for each square");
    require(
        state.seatToMove() == 0 || state.seatToMove() == 1,
        "it has "
            + state.count(0)
            + " noughts and "
            + state.count(1)
            + " crosses, but noughts move first and the sides take turns");
    require(
        !state.hasWon(state.seatToMove()),
        "play went on after " + Ascii.toLowerCase(side(state.seatToMove())) + " had won");
    return state;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(otherwise);
    }
  }
}
