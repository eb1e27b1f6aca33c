package io.gridcade.games.pegs;

import com.google.common.base.CharMatcher;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Rng;
import io.gridcade.games.pegs.PegBoard.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A board with its pegs, as people draw it: {@code 0} or {@code o} is a peg, {@code -} or {@code .}
 * an empty hole, and a space or {@code #} no hole. Holes may have spaces between them, and rows may
 * then be staggered.
 */
record Picture(PegBoard board, long pegs) {
  static final String ENGLISH = "english";
  static final String EUROPEAN = "european";
  static final String RANDOM = "random";

  private static final CharMatcher PEG = CharMatcher.anyOf("0oOxX*●");
  private static final CharMatcher HOLE = PEG.or(CharMatcher.anyOf("-.·○"));
  private static final int MOST_SIDE = 12;
  private static final int RANDOM_PEGS = 20;

  /** Returns a built-in board that is no triangle, with the hole that is empty as a rule. */
  static Picture builtIn(String kind) {
    // No game from the middle of the European board can be won.
    return parse(
        kind,
        kind,
        (kind.equals(EUROPEAN)
                ? "  -00/ 00000/0000000/0000000/0000000/ 00000/  000"
                : "  000/  000/0000000/000-000/0000000/  000/  000")
            .replace('/', '\n'));
  }

  /** Returns pegs that can be won, having jumped backwards from a single one. */
  static Picture random(Rng seed) {
    PegBoard board = builtIn(RANDOM).board;
    Rng rng = seed;
    long pegs = 0;
    while (Long.bitCount(pegs) < RANDOM_PEGS) {
      // A jump backwards is a jump among the empty holes.
      List<PegBoard.Jump> back = board.jumps(~pegs);
      rng = rng.next();
      pegs =
          back.isEmpty()
              ? 1L << rng.below(board.holes())
              : pegs ^ back.get(rng.below(back.size())).holes();
    }
    return new Picture(board, pegs);
  }

  /** Reads a picture. Its name begins the message of a refusal. */
  static Picture parse(String kind, String name, String text) {
    List<String> lines = text.replace('\u00a0', ' ').lines().map(String::stripTrailing).toList();
    List<Place> places = new ArrayList<>();
    long pegs = 0;
    int row = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isEmpty() && !line.strip().startsWith(";")) {
        int stray = HOLE.or(CharMatcher.anyOf(" #")).negate().indexIn(line);
        if (stray >= 0) {
          throw new BadInputException(
              name
                  + ": line "
                  + (i + 1)
                  + ": "
                  + (line.charAt(stray) == '\t' ? "a tab" : "'" + line.charAt(stray) + "'")
                  + " means nothing; use o for a peg, . for an empty hole, a space for none, and ;"
                  + " for a comment");
        }
        for (int x = HOLE.indexIn(line); x >= 0; x = HOLE.indexIn(line, x + 1)) {
          require(
              places.size() < PegBoard.MOST_HOLES,
              name,
              "a board has at most " + PegBoard.MOST_HOLES + " holes");
          pegs |= PEG.matches(line.charAt(x)) ? 1L << places.size() : 0;
          places.add(new Place(x, row));
        }
        row += places.isEmpty() ? 0 : 1;
      }
    }
    require(pegs != 0, name, "it has no pegs");
    PegBoard board = new PegBoard(kind, spaced(name, places));
    require(!board.lines().isEmpty(), name, "it has no three holes in a line");
    require(
        board.rows() <= MOST_SIDE && board.lastColumn() < 2 * MOST_SIDE,
        name,
        "a board is at most " + MOST_SIDE + " holes high and wide");
    return new Picture(board, pegs);
  }

  private static List<Place> spaced(String name, List<Place> drawn) {
    int left = drawn.stream().mapToInt(Place::x).min().orElseThrow();
    boolean isPacked =
        drawn.stream().anyMatch(place -> drawn.contains(new Place(place.x() + 1, place.y())));
    List<Place> places =
        drawn.stream()
            .map(place -> new Place((place.x() - left) * (isPacked ? 2 : 1), place.y()))
            .toList();
    require(
        places.stream().allMatch(place -> place.x() % 2 == 0)
            || places.stream().map(place -> (place.x() + place.y()) % 2).distinct().count() == 1,
        name,
        "its rows are neither in line with each other nor all staggered");
    return places;
  }

  private static void require(boolean holds, String name, String otherwise) {
    if (!holds) {
      throw new BadInputException(name + ": " + otherwise);
    }
  }

  /** Returns the rows, which {@link #parse} reads back. */
  List<String> rows() {
    char[][] rows = new char[board.rows()][board.lastColumn() + 1];
    Arrays.stream(rows).forEach(row -> Arrays.fill(row, '#'));
    for (int hole = 0; hole < board.holes(); hole++) {
      rows[board.y(hole)][board.x(hole)] = PegBoard.has(pegs, hole) ? '0' : '-';
    }
    return Arrays.stream(rows).map(String::new).toList();
  }
}
