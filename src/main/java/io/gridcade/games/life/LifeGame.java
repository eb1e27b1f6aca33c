package io.gridcade.games.life;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Fields;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.automata.Cells;
import io.gridcade.automata.CellsBuilder;
import io.gridcade.automata.Grid;
import io.gridcade.automata.Point;
import io.gridcade.automata.Universe;
import java.time.Duration;
import java.util.List;

/** The rules of Life as a game. */
final class LifeGame implements Game<LifeState> {
  private static final Size CLASSIC = new Size(50, 50);
  private static final ImmutableList<Integer> TICKS =
      ImmutableList.of(1000, 500, 250, 125, 66, 33, 10, 4, 1);

  @Override
  public LifeState start(Setup setup) {
    Size soup =
        setup.classic() ? CLASSIC : new Size(setup.window().width(), 2 * setup.window().height());
    Grid grid = setup.classic() ? new Grid(false, CLASSIC.width(), CLASSIC.height()) : Grid.ENDLESS;
    return new LifeState(
        setup.classic(), setup.number("tick"), new Universe(Soup.of(soup, setup.seed()), grid, 0));
  }

  @Override
  public LifeState enqueue(LifeState state, Move move) {
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(move.tidy());
    Universe universe = state.universe();
    int tick = state.tickMillis();
    return switch (words.isEmpty() ? "" : words.get(0)) {
      case "step" -> next(state);
      case "clear" -> state.with(new Universe(Cells.NONE, universe.grid(), 0));
      case "faster" ->
          new LifeState(
              state.classic(),
              TICKS.stream().filter(other -> other < tick).findFirst().orElse(tick),
              universe);
      case "slower" ->
          new LifeState(
              state.classic(),
              TICKS.reverse().stream().filter(other -> other > tick).findFirst().orElse(tick),
              universe);
      case "toggle" -> state.with(toggle(universe, words));
      default ->
          throw new BadInputException(
              BadInputException.quote(move.text())
                  + " is no move; try step, clear, faster, slower or toggle X Y");
    };
  }

  private static Universe toggle(Universe universe, List<String> words) {
    Integer x = words.size() == 3 ? Ints.tryParse(words.get(1)) : null;
    Integer y = words.size() == 3 ? Ints.tryParse(words.get(2)) : null;
    if (x == null || y == null) {
      throw new BadInputException("write it like: toggle 3 -4");
    }
    CellsBuilder cell = new CellsBuilder();
    cell.add(x, y);
    return universe.with(
        universe.cells().isAlive(Point.of(x, y))
            ? universe.cells().minus(cell.build())
            : universe.cells().plus(cell.build()));
  }

  @Override
  public LifeState next(LifeState state) {
    return state.with(state.universe().advance(1));
  }

  @Override
  public Status status(LifeState state) {
    return new Status.Running(Duration.ofMillis(state.tickMillis()));
  }

  @Override
  public long score(LifeState state, int seat) {
    return 0;
  }

  @Override
  public String encode(LifeState state) {
    return Fields.empty()
        .with("classic", state.classic())
        .with("tick", state.tickMillis())
        .with("generation", state.universe().generation())
        .withAll("cells", state.universe().coordinates())
        .toString();
  }

  @Override
  public LifeState decode(String text) {
    Fields fields = Fields.parse(text);
    ImmutableIntArray places = fields.numbers("cells", Integer.MIN_VALUE, Integer.MAX_VALUE);
    CellsBuilder cells = new CellsBuilder();
    for (int i = 0; i + 1 < places.length(); i += 2) {
      cells.add(places.get(i), places.get(i + 1));
    }
    Grid grid =
        fields.flag("classic") ? new Grid(false, CLASSIC.width(), CLASSIC.height()) : Grid.ENDLESS;
    return new LifeState(
        fields.flag("classic"),
        fields.number("tick", 1, Integer.MAX_VALUE),
        new Universe(cells.build(), grid, fields.number("generation")));
  }
}
