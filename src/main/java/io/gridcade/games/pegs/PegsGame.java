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
import io.gridcade.api.Rng;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;
import io.gridcade.games.pegs.PegsState.Phase;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    if (!isTriangle(setup)) {
      return start(setup, picture(setup), asksHole);
    }
    int empty =
        hole(
            PegBoard.triangle(asksRows ? PegBoard.MOST_ROWS : setup.number("rows")),
            asksHole ? OFFERED_HOLE : setup.option("empty"));
    Phase phase =
        asksRows
            ? (asksHole ? Phase.ASK_ROWS : Phase.ASK_ROWS_ONLY)
            : (asksHole ? Phase.ASK_HOLE : Phase.PLAYING);
    return PegsState.opening(
        setup.classic(),
        phase,
        PegBoard.triangle(
            asksRows
                ? Math.max(OFFERED_ROWS, PegBoard.triangleRow(empty) + 1)
                : setup.number("rows")),
        empty);
  }

  private static PegsState start(Setup setup, Picture picture, boolean asksHole) {
    PegBoard board = picture.board();
    int pegs = Long.bitCount(picture.pegs());
    int empty = pegs == board.holes() ? pegs / 2 : Long.numberOfTrailingZeros(~picture.pegs());
    if (pegs < board.holes() - 1) {
      require(
          asksHole || setup.classic(),
          "that board has its own empty holes, so it takes no --empty");
      return new PegsState(setup.classic(), Phase.PLAYING, board, empty, pegs, picture.pegs());
    }
    boolean asks = asksHole && (pegs == board.holes() || setup.file("board").isEmpty());
    return PegsState.opening(
        setup.classic(),
        asks ? Phase.ASK_HOLE : Phase.PLAYING,
        board,
        asksHole ? empty : hole(board, setup.option("empty")));
  }

  /** A setup from before there were other boards names none. */
  private static boolean isTriangle(Setup setup) {
    return setup.option("board").isEmpty() || setup.option("board").equals(PegBoard.TRIANGLE);
  }

  private static Picture picture(Setup setup) {
    String name = setup.option("board");
    return setup
        .file("board")
        .map(text -> Picture.parse("picture", name, text))
        .orElseGet(
            () ->
                name.equals(Picture.RANDOM)
                    ? Picture.random(new Rng(setup.seed()))
                    : Picture.builtIn(name));
  }

  @Override
  public PegsState enqueue(PegsState state, Move move) {
    String text = move.tidy();
    if (state.jumpsMade() == 0 && state.beganFull()) {
      Integer rows =
          text.isEmpty() && state.asksRows()
              ? Integer.valueOf(state.board().rows())
              : Ints.tryParse(text);
      if (rows != null && state.board().isTriangle()) {
        return withRows(state, rows);
      }
      if (text.isEmpty() && state.phase() == Phase.ASK_HOLE) {
        return state.begun();
      }
      if (text.length() == 1
          || (state.phase() == Phase.ASK_HOLE && state.board().named(text).isPresent())) {
        return PegsState.opening(
            state.classic(), Phase.PLAYING, state.board(), hole(state.board(), text));
      }
    }
    PegsState begun = state.begun();
    return begun.with(begun.pegs() ^ jump(begun, text).holes());
  }

  private static PegsState withRows(PegsState state, int rows) {
    if (rows < PegBoard.FEWEST_ROWS || rows > PegBoard.MOST_ROWS) {
      throw new BadInputException(
          "a board has " + PegBoard.FEWEST_ROWS + " to " + PegBoard.MOST_ROWS + " rows");
    }
    boolean asksHole = state.phase() == Phase.ASK_ROWS || state.phase() == Phase.ASK_HOLE;
    return PegsState.opening(
        state.classic(),
        asksHole ? Phase.ASK_HOLE : Phase.PLAYING,
        PegBoard.triangle(rows),
        hole(PegBoard.triangle(rows), PegBoard.name(state.firstEmpty())));
  }

  private static int hole(PegBoard board, String name) {
    return board
        .named(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no hole "
                        + BadInputException.quote(name)
                        + "; they go from a to "
                        + PegBoard.name(board.holes() - 1)));
  }

  static PegBoard.Jump jump(PegsState state, String text) {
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
    require(PegBoard.has(state.pegs(), from), "there is no peg in " + PegBoard.name(from));
    require(!PegBoard.has(state.pegs(), to), PegBoard.name(to) + " is not empty");
    PegBoard.Jump jump =
        state.board().lines().stream()
            .filter(line -> line.from() == from && line.to() == to)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        PegBoard.name(to)
                            + " is not two holes from "
                            + PegBoard.name(from)
                            + " in a straight line"));
    require(
        jump.isLegal(state.pegs()),
        "there is no peg in " + PegBoard.name(jump.over()) + " to jump over");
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
            .mapToObj(hole -> PegBoard.has(state.pegs(), hole) ? "0" : "-")
            .collect(joining());
    Fields fields =
        Fields.empty()
            .with("classic", state.classic())
            .with("phase", state.phase())
            .with("empty", PegBoard.name(state.firstEmpty()));
    return (state.board().isTriangle()
            ? fields.with("pegs", pegs)
            : fields
                .with("board", state.board().kind())
                .with("first", state.firstPegs())
                .withAll("rows", new Picture(state.board(), state.pegs()).rows()))
        .toString();
  }

  @Override
  public PegsState decode(String text) {
    Fields fields = Fields.parse(text);
    Picture picture =
        fields.has("board")
            ? Picture.parse(
                fields.text("board"), "the board", String.join("\n", fields.words("rows")))
            : read(triangleOf(fields.text("pegs")), fields.text("pegs"));
    PegBoard board = picture.board();
    return new PegsState(
        fields.flag("classic"),
        fields.constant("phase", Phase.class),
        board,
        hole(board, fields.text("empty")),
        fields.has("board") ? fields.number("first", 1, board.holes()) : board.holes() - 1,
        picture.pegs());
  }

  @Override
  public PegsState parse(String position, Setup setup) {
    return isTriangle(setup) ? parse(position) : parse(position, picture(setup).board());
  }

  @Override
  public PegsState parse(String position) {
    return parse(
        position,
        Stream.of(Picture.ENGLISH, Picture.EUROPEAN)
            .map(kind -> Picture.builtIn(kind).board())
            .filter(board -> board.holes() == position.length())
            .findFirst()
            .orElseGet(() -> triangleOf(position)));
  }

  private static PegsState parse(String position, PegBoard board) {
    long pegs = read(board, position).pegs();
    require(pegs != 0, "it has no pegs");
    require(pegs != board.full(), "it has no empty hole");
    return new PegsState(false, Phase.PLAYING, board, 0, board.holes() - 1, pegs);
  }

  private static PegBoard triangleOf(String position) {
    checkLetters(position);
    int rows = PegBoard.triangleRow(position.length());
    require(
        rows * (rows + 1) / 2 == position.length()
            && rows >= PegBoard.FEWEST_ROWS
            && rows <= PegBoard.MOST_ROWS,
        "it has "
            + position.length()
            + " holes; a board has 6, 10, 15, 21, 28 or 36 as a triangle, or 33 or 37 as a cross");
    return PegBoard.triangle(rows);
  }

  private static void checkLetters(String position) {
    require(
        CharMatcher.anyOf("0-").matchesAllOf(position),
        "write 0 for a peg and - for an empty hole, and nothing else");
  }

  private static Picture read(PegBoard board, String position) {
    checkLetters(position);
    require(
        board.holes() == position.length(),
        "it has " + position.length() + " holes, and that board has " + board.holes());
    return new Picture(
        board,
        IntStream.range(0, board.holes())
            .mapToLong(hole -> position.charAt(hole) == '0' ? 1L << hole : 0)
            .sum());
  }
}
