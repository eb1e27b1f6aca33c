package io.gridcade.games.pegs;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Fields;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Notation;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;
import io.gridcade.games.pegs.PegsState.Phase;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules of Peg Thing. Until the first jump, a number sets the rows and a lone hole is the one
 * to leave empty; a blank answer takes what the question offers.
 */
final class PegsGame implements Game<PegsState>, Notation<PegsState> {
  static final String ASK = "ask";
  static final int OFFERED_ROWS = 5;
  static final String OFFERED_HOLE = "e";

  @Override
  public PegsState start(Setup setup) {
    boolean asksRows = setup.option("rows").equals(ASK);
    boolean asksHole = setup.option("empty").equals(ASK);
    int empty =
        hole(
            new Triangle(asksRows ? Triangle.MOST_ROWS : setup.number("rows")),
            asksHole ? OFFERED_HOLE : setup.option("empty"));
    Phase phase =
        asksRows
            ? (asksHole ? Phase.ASK_ROWS : Phase.ASK_ROWS_ONLY)
            : (asksHole ? Phase.ASK_HOLE : Phase.PLAYING);
    return PegsState.opening(
        setup.classic(),
        phase,
        asksRows ? Math.max(OFFERED_ROWS, Triangle.row(empty) + 1) : setup.number("rows"),
        empty);
  }

  @Override
  public PegsState enqueue(PegsState state, Move move) {
    String text = move.tidy();
    if (state.jumpsMade() == 0) {
      Integer rows =
          text.isEmpty() && state.asksRows()
              ? Integer.valueOf(state.board().rows())
              : Ints.tryParse(text);
      if (rows != null) {
        return withRows(state, rows);
      }
      if (text.isEmpty() && state.phase() == Phase.ASK_HOLE) {
        return state.begun();
      }
      if (text.length() == 1
          || (state.phase() == Phase.ASK_HOLE && state.board().named(text).isPresent())) {
        return PegsState.opening(
            state.classic(), Phase.PLAYING, state.board().rows(), hole(state.board(), text));
      }
    }
    PegsState begun = state.begun();
    return new PegsState(
        begun.classic(),
        Phase.PLAYING,
        begun.board(),
        begun.firstEmpty(),
        begun.pegs() ^ jump(begun, text).holes());
  }

  private static PegsState withRows(PegsState state, int rows) {
    if (rows < Triangle.FEWEST_ROWS || rows > Triangle.MOST_ROWS) {
      throw new BadInputException(
          "a board has " + Triangle.FEWEST_ROWS + " to " + Triangle.MOST_ROWS + " rows");
    }
    boolean asksHole = state.phase() == Phase.ASK_ROWS || state.phase() == Phase.ASK_HOLE;
    return PegsState.opening(
        state.classic(),
        asksHole ? Phase.ASK_HOLE : Phase.PLAYING,
        rows,
        hole(new Triangle(rows), Triangle.name(state.firstEmpty())));
  }

  private static int hole(Triangle board, String name) {
    return board
        .named(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no hole "
                        + BadInputException.quote(name)
                        + "; they go from a to "
                        + Triangle.name(board.holes() - 1)));
  }

  private static Triangle.Jump jump(PegsState state, String text) {
    List<String> names =
        Splitter.on(CharMatcher.anyOf(" \t,-")).omitEmptyStrings().splitToList(text);
    if (names.size() == 1 && text.length() >= 2 && text.length() <= 4) {
      int split = text.length() == 3 ? (text.startsWith("a") ? 2 : 1) : text.length() / 2;
      names = List.of(text.substring(0, split), text.substring(split));
    }
    if (names.size() != 2) {
      throw new BadInputException(
          BadInputException.quote(text) + " is no move; name a peg and a hole, such as le");
    }
    int from = hole(state.board(), names.get(0));
    int to = hole(state.board(), names.get(1));
    require(Triangle.has(state.pegs(), from), "there is no peg in " + Triangle.name(from));
    require(!Triangle.has(state.pegs(), to), Triangle.name(to) + " is not empty");
    Triangle.Jump jump =
        state.board().lines().stream()
            .filter(line -> line.from() == from && line.to() == to)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        Triangle.name(to)
                            + " is not two holes from "
                            + Triangle.name(from)
                            + " in a straight line"));
    require(
        jump.isLegal(state.pegs()),
        "there is no peg in " + Triangle.name(jump.over()) + " to jump over");
    return jump;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(otherwise);
    }
  }

  @Override
  public Status status(PegsState state) {
    if (state.phase() != Phase.PLAYING || !state.board().jumps(state.pegs()).isEmpty()) {
      return new Status.Waiting(0);
    }
    return state.count() == 1
        ? new Status.Over(ImmutableSet.of(0), "Just 1 peg left. Perfect!")
        : new Status.Over(
            ImmutableSet.of(), "No more jumps, with " + state.count() + " pegs left.");
  }

  @Override
  public long score(PegsState state, int seat) {
    return state.jumpsMade();
  }

  @Override
  public String encode(PegsState state) {
    String pegs =
        IntStream.range(0, state.board().holes())
            .mapToObj(hole -> Triangle.has(state.pegs(), hole) ? "0" : "-")
            .collect(joining());
    return Fields.empty()
        .with("classic", state.classic())
        .with("phase", state.phase())
        .with("empty", Triangle.name(state.firstEmpty()))
        .with("pegs", pegs)
        .toString();
  }

  @Override
  public PegsState decode(String text) {
    Fields fields = Fields.parse(text);
    PegsState position = read(fields.text("pegs"));
    return new PegsState(
        fields.flag("classic"),
        fields.constant("phase", Phase.class),
        position.board(),
        hole(position.board(), fields.text("empty")),
        position.pegs());
  }

  @Override
  public PegsState parse(String position) {
    PegsState state = read(position);
    require(state.count() > 0, "it has no pegs");
    require(state.pegs() != state.board().full(), "it has no empty hole");
    return state;
  }

  private static PegsState read(String position) {
    require(
        CharMatcher.anyOf("0-").matchesAllOf(position),
        "write 0 for a peg and - for an empty hole, and nothing else");
    Triangle board = new Triangle(Triangle.row(position.length()));
    require(
        board.holes() == position.length()
            && board.rows() >= Triangle.FEWEST_ROWS
            && board.rows() <= Triangle.MOST_ROWS,
        "it has " + position.length() + " holes; a board has 6, 10, 15, 21, 28 or 36");
    long pegs =
        IntStream.range(0, board.holes())
            .mapToLong(hole -> position.charAt(hole) == '0' ? 1L << hole : 0)
            .sum();
    return new PegsState(false, Phase.PLAYING, board, 0, pegs);
  }
}
