package io.gridcade.games.pegs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSet;
import io.gridcade.api.Input;
import io.gridcade.api.Judge;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.View;
import io.gridcade.testing.Games;
import io.gridcade.testing.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PegsTest {
  private final PegsGame game = new PegsGame();

  private PegsState start(int rows, String empty) {
    return game.start(Games.setup("pegs --rows " + rows + " --empty " + empty));
  }

  private static long wins(PegBoard board, long pegs, Map<Long, Long> known) {
    if (!known.containsKey(pegs)) {
      known.put(
          pegs,
          Long.bitCount(pegs) == 1
              ? 1
              : board.jumps(pegs).stream()
                  .mapToLong(jump -> wins(board, pegs ^ jump.holes(), known))
                  .sum());
    }
    return known.get(pegs);
  }

  private static int fewest(PegBoard board, long pegs) {
    return board.jumps(pegs).stream()
        .mapToInt(jump -> fewest(board, pegs ^ jump.holes()))
        .min()
        .orElse(Long.bitCount(pegs));
  }

  @ParameterizedTest
  @CsvSource({"a, 29760", "b, 14880", "d, 85258", "e, 1550"})
  void hasTheKnownWinningSequences(String empty, long count) {
    assertThat(wins(PegBoard.triangle(5), start(5, empty).pegs(), new HashMap<>()))
        .isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"le", "LE", " l  e ", "l-e"})
  void aJumpRemovesThePegBetween(String move) {
    assertThat(Games.play(game, start(5, "e"), move).pegs())
        .isEqualTo(game.parse("0000000-000-000").pegs());
  }

  @Test
  void onlyFourPegsCanReachD() {
    assertThat(PegBoard.triangle(5).jumps(start(5, "d").pegs()).stream().map(PegBoard.Jump::text))
        .containsExactly("ad", "fd", "kd", "md");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "hb | there is no peg in h",
        "ad | d is not empty",
        "ah | h is not two holes from a in a straight line",
        "nl | ",
        "ch | ",
        "el | there is no peg in h to jump over",
        "zz | there is no hole 'z'; they go from a to o"
      })
  void anIllegalMoveSaysWhy(String move, String why) {
    PegsState state = Games.play(game, start(5, "e"), "le");
    if (why == null) {
      assertThat(Games.play(game, state, move).count()).isEqualTo(12);
    } else {
      assertThatThrownBy(() -> Games.play(game, state, move)).hasMessage(why);
    }
  }

  @Test
  void asksForRowsAndAPegAndOffersFiveAndE() {
    PegsState asking = game.start(Games.setup("pegs"));
    assertThat(Games.play(game, asking, "", "")).isEqualTo(start(5, "e"));
    assertThat(Games.play(game, asking, "7", "ab", "o ab").pegs())
        .isEqualTo(Games.play(game, start(7, "ab"), "oab").pegs());
  }

  @Test
  void fourRowsCannotBeWonFromTheCornerOrPlayedFromTheMiddle() {
    assertThat(new Solver().plan(start(4, "a"), () -> true).pegsLeft()).isEqualTo(3);
    assertThat(game.status(start(4, "e")))
        .isEqualTo(new Status.Over(ImmutableSet.of(), "No more jumps, with 9 pegs left."));
  }

  @Test
  void everySixRowStartIsWonHoweverLittleTimeThereIs() {
    Solver solver = new Solver();
    assertThat(
            IntStream.range(0, 21)
                .map(hole -> solver.plan(start(6, PegBoard.name(hole)), () -> true).pegsLeft()))
        .containsOnly(1);
  }

  @Property(tries = 60, seed = "1")
  void bothSolversLeaveTheFewestPegs(@ForAll long seed) {
    Random random = new Random(seed);
    PegBoard board = PegBoard.triangle(5);
    long pegs = random.ints(9, 0, 15).mapToLong(hole -> 1L << hole).reduce(0, (a, b) -> a | b);
    assertThat(new ExactSolver(board).solve(pegs).pegsLeft()).isEqualTo(fewest(board, pegs));
    assertThat(new BeamSolver(board).solve(pegs, 0, () -> false))
        .matches(Plan::proven)
        .extracting(Plan::pegsLeft)
        .isEqualTo(fewest(board, pegs));
  }

  @Test
  void largeBoardsAreWonGivenTimeAndUnknownWithout() {
    assertThat(
            IntStream.range(0, 36)
                .mapToObj(
                    hole ->
                        new Solver()
                            .judge(start(8, PegBoard.name(hole)), () -> true)
                            .orElseThrow()
                            .verdict()))
        .contains(Judge.Verdict.UNKNOWN)
        .doesNotContain(Judge.Verdict.LOST);
    assertThat(new Solver().plan(start(8, "a"), () -> false).pegsLeft()).isOne();
    assertThat(new Solver().judge(start(7, "a"), () -> true).orElseThrow().verdict())
        .isEqualTo(Judge.Verdict.LOST);
  }

  @Test
  void theClassicBoardIsLettersWithBlueNoughtsAndRedDashes() {
    PegsState state = game.start(Games.setup("pegs --classic --rows 3 --empty a"));
    Matrix picture = new PegsProvider().view(state).draw(state, Scene.of(new Size(18, 5)));
    assertThat(picture.toString().strip()).isEqualTo("[a-]\n     b0    c0\n  d0    e0    f0");
    assertThat(List.of(picture.role(9, 2), picture.role(6, 3)))
        .containsExactly(Role.RED, Role.BLUE);
  }

  @Test
  void keysGoThroughTheLandings() {
    Viewer viewer = Viewer.of("pegs --classic").press("enter");
    assertThat(viewer.screen()).contains("there is no peg in e");
    assertThat(viewer.click("l0").screen()).contains("<l0>", "[e-]");
    assertThat(viewer.press("enter").command("nl").click("c0").press("esc").screen())
        .contains("Pegs 12")
        .doesNotContain("<");
    PegsState twoWays = game.parse("000000-0--00000");
    Scene scene = Scene.of(new Size(80, 22));
    View<PegsState> lifted =
        new PegsView(0, 1, PegsView.NONE)
            .react(twoWays, scene, new Input.Key("enter", "choose"))
            .view();
    View<PegsState> turned = lifted.react(twoWays, scene, new Input.Key("l", "right")).view();
    assertThat(
            Stream.of(lifted, turned)
                .map(
                    view ->
                        view.react(twoWays, scene, new Input.Key("enter", "choose"))
                            .move()
                            .orElseThrow()
                            .text()))
        .containsExactly("b i", "b g");
  }

  @Test
  void theOutlookOffersToRewind() {
    Viewer viewer = Viewer.of("pegs --classic").command("le");
    assertThat(viewer.screen()).contains("One peg: within reach");
    assertThat(viewer.press("b y").screen()).contains("Jumps 1").doesNotContain("Unranked");
    assertThat(viewer.command("ch").command("jc").screen()).contains("out of reach", "b rewind");
    assertThat(viewer.press("b").screen()).contains("within reach", "Went back");
    assertThat(Viewer.of("pegs --classic --outlook off").screen()).doesNotContain("One peg");
  }

  @Test
  void theAutopilotWinsAndAnotherGameIsOffered() {
    assertThat(Viewer.of("pegs").press("tab tab").pass(10_000).screen())
        .contains("Just 1 peg left", "Enter play again");
  }
}
