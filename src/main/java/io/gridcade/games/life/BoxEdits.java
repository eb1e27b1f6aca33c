package io.gridcade.games.life;

import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import java.math.BigInteger;
import java.util.List;

/**
 * The moves that change a box of cells. All but filling cost what its nodes do, whatever its area.
 */
final class BoxEdits {
  static final ImmutableSet<String> VERBS =
      ImmutableSet.of("cut", "crop", "turn", "flip", "nudge", "fill", "overwrite");

  private static final int BOX = 4;

  private BoxEdits() {}

  /** Each move has two opposite corners, and some have two more numbers. */
  static CellStates apply(Universe universe, MoveText move) {
    List<BigInteger> numbers = MoveText.numbers(move.rest());
    String more =
        move.verb().equals("nudge") ? " DX DY" : move.verb().equals("fill") ? " PERCENT SEED" : "";
    if (numbers.size() != BOX + (more.isEmpty() ? 0 : 2)) {
      throw new BadInputException(
          "select a box first, or write it like: " + move.verb() + " X Y X Y" + more);
    }
    Box box =
        Box.between(
            new Point(numbers.get(0), numbers.get(1)), new Point(numbers.get(2), numbers.get(3)));
    CellStates inside = universe.states().within(box);
    CellStates outside = universe.states().without(inside.occupied());
    CellStates changed =
        switch (move.verb()) {
          case "crop" -> inside;
          case "turn" -> outside.under(turned(inside, box));
          case "flip" -> outside.under(flipped(inside, box));
          case "nudge" ->
              outside.under(inside.moved(new Point(numbers.get(BOX), numbers.get(BOX + 1))));
          case "fill" ->
              outside.under(
                  Soup.filling(
                      box, numbers.get(BOX), numbers.get(BOX + 1).longValue(), universe.rule()));
          case "overwrite" ->
              outside.under(Stamp.read(move, universe.rule()).moved(box.first()).within(box));
          default -> outside;
        };
    if (move.verb().matches("turn|nudge") && !universe.with(changed).states().equals(changed)) {
      throw new BadInputException("that would take cells off the grid");
    }
    return changed;
  }

  /** Returns the cells of a box as they lie in {@link Box#turned}. */
  static CellStates turned(CellStates inside, Box box) {
    Point corner = new Point(box.last().y().not(), box.first().x());
    return inside.map(Cells::rotated).moved(box.turned().first().minus(corner));
  }

  static CellStates flipped(CellStates inside, Box box) {
    return inside
        .map(Cells::flipped)
        .moved(new Point(box.first().x().subtract(box.last().x().not()), BigInteger.ZERO));
  }
}
