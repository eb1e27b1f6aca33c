package io.gridcade.games.twenty48;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Longs;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Direction;
import io.gridcade.api.Fields;
import io.gridcade.api.Game;
import io.gridcade.api.Move;
import io.gridcade.api.Notation;
import io.gridcade.api.Rng;
import io.gridcade.api.Setup;
import io.gridcade.api.Status;
import io.gridcade.games.twenty48.Twenty48State.Phase;
import java.util.List;

/** The rules of 2048: a move slides, and the tick after it brings the new tile. */
final class Twenty48Game implements Game<Twenty48State>, Notation<Twenty48State> {
  static final int SMALLEST = 3;
  static final int LARGEST = 8;

  private static final int FOURS_IN_A_BARE_POSITION = 10;

  @Override
  public Twenty48State start(Setup setup) {
    Tiles empty = Tiles.empty(setup.number("size"));
    return spawn(
        spawn(
            new Twenty48State(
                setup.number("fours"),
                Phase.PLAYING,
                empty,
                0,
                empty,
                Direction.LEFT,
                new Rng(setup.seed()))));
  }

  @Override
  public Twenty48State enqueue(Twenty48State state, Move move) {
    if (state.phase() == Phase.SLID || status(state) instanceof Status.Over) {
      throw new BadInputException("no move can be made now");
    }
    if (state.phase() == Phase.WON && List.of("continue", "stop").contains(move.tidy())) {
      return state.in(move.tidy().equals("stop") ? Phase.STOPPED : Phase.PLAYING);
    }
    Direction direction = Direction.parse(move.tidy());
    Tiles.Slide slide = state.tiles().slide(direction);
    if (slide.tiles().ranks().equals(state.tiles().ranks())) {
      throw new BadInputException("nothing can slide " + direction.word());
    }
    return new Twenty48State(
        state.fours(),
        Phase.SLID,
        slide.tiles(),
        LongMath.saturatedAdd(state.score(), slide.points()),
        state.tiles(),
        direction,
        state.rng());
  }

  @Override
  public Twenty48State next(Twenty48State state) {
    if (state.phase() != Phase.SLID) {
      return state;
    }
    boolean justWon = hasWon(state.tiles()) && !hasWon(state.before());
    return spawn(state).in(justWon ? Phase.WON : Phase.PLAYING);
  }

  private static Twenty48State spawn(Twenty48State state) {
    int[] empty = state.tiles().emptyCells();
    Rng place = state.rng().next();
    Rng value = place.next();
    Tiles tiles =
        state
            .tiles()
            .with(empty[place.below(empty.length)], value.below(100) < state.fours() ? 2 : 1);
    return new Twenty48State(
        state.fours(), state.phase(), tiles, state.score(), state.before(), state.last(), value);
  }

  private static boolean hasWon(Tiles tiles) {
    return tiles.highestRank() >= Twenty48State.WINNING_RANK;
  }

  @Override
  public Status status(Twenty48State state) {
    if (state.phase() != Phase.STOPPED && !state.tiles().isStuck()) {
      return new Status.Waiting(0);
    }
    String best = "Your best tile is " + (1L << state.tiles().highestRank()) + ".";
    return new Status.Over(
        hasWon(state.tiles()) ? ImmutableSet.of(0) : ImmutableSet.of(),
        state.phase() == Phase.STOPPED ? best : "No moves are left. " + best);
  }

  @Override
  public long score(Twenty48State state, int seat) {
    return state.score();
  }

  @Override
  public String encode(Twenty48State state) {
    return Fields.empty()
        .with("size", state.tiles().side())
        .with("fours", state.fours())
        .with("phase", state.phase())
        .withAll("ranks", state.tiles().ranks().asList())
        .with("score", state.score())
        .withAll("before", state.before().ranks().asList())
        .with("last", state.last().word())
        .with("rng", state.rng().state())
        .toString();
  }

  @Override
  public Twenty48State decode(String text) {
    Fields fields = Fields.parse(text);
    return new Twenty48State(
        fields.number("fours", 0, 100),
        fields.constant("phase", Phase.class),
        tiles(fields, "ranks"),
        fields.number("score"),
        tiles(fields, "before"),
        Direction.parse(fields.text("last")),
        new Rng(fields.number("rng")));
  }

  private static Tiles tiles(Fields fields, String name) {
    Tiles tiles =
        new Tiles(
            fields.number("size", SMALLEST, LARGEST), fields.numbers(name, 0, Tiles.HIGHEST_RANK));
    if (tiles.ranks().length() != tiles.side() * tiles.side()) {
      throw new BadInputException("the field '" + name + "' does not fill the board");
    }
    return tiles;
  }

  @Override
  public Twenty48State parse(String position) {
    int[] ranks =
        Splitter.on(',')
            .trimResults()
            .splitToStream(position)
            .mapToInt(Twenty48Game::rankOf)
            .toArray();
    int side = (int) Math.sqrt(ranks.length);
    if (side * side != ranks.length || side < SMALLEST || side > LARGEST) {
      throw new BadInputException(
          "it has "
              + ranks.length
              + " cells; a board has 9, 16, 25, 36, 49 or 64, with commas between");
    }
    Tiles tiles = new Tiles(side, ImmutableIntArray.copyOf(ranks));
    if (tiles.highestRank() == 0) {
      throw new BadInputException("it has no tiles");
    }
    if (tiles.highestRank() > ranks.length + 1) {
      throw new BadInputException(
          "no tile above " + (2L << ranks.length) + " can be made on this board");
    }
    return new Twenty48State(
        FOURS_IN_A_BARE_POSITION, Phase.PLAYING, tiles, 0, tiles, Direction.LEFT, new Rng(0));
  }

  private static int rankOf(String word) {
    Long value = Longs.tryParse(word);
    if (value == null || value < 0 || value == 1 || Long.bitCount(value) > 1) {
      throw new BadInputException(
          BadInputException.quote(word) + " is no tile; use 0 for none, or 2, 4, 8 and so on");
    }
    return value == 0 ? 0 : Long.numberOfTrailingZeros(value);
  }
}
