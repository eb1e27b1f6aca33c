package io.gridcade.games.pegs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridcade.api.Judge;
import io.gridcade.api.Status;
import io.gridcade.testing.Games;
import io.gridcade.testing.Viewer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardsTest {
  private final PegsGame game = new PegsGame();

  /** Each hint is from a new solver with no time, as from the command line. */
  private PegsState followHints(PegsState start) {
    PegsState state = start;
    while (!(game.status(state) instanceof Status.Over)) {
      state = Games.play(game, state, new Solver().choose(state, 0, () -> true).orElseThrow());
    }
    return state;
  }

  @Test
  void hintsWinTheEnglishBoardFromEveryHole() {
    assertThat(
            IntStream.range(0, 33)
                .map(
                    hole ->
                        followHints(
                                game.start(
                                    Games.setup(
                                        "pegs --board english --empty " + PegBoard.name(hole))))
                            .count()))
        .containsOnly(1);
  }

  @Test
  void theEuropeanBoardCannotBeWonFromItsMiddleButFromTheHoleOnOffer() {
    PegsState middle = game.start(Games.setup("pegs --board european --empty s"));
    assertThat(middle.board().holes()).isEqualTo(37);
    assertThat(new Solver().judge(middle, () -> true).orElseThrow().verdict())
        .isEqualTo(Judge.Verdict.LOST);
    assertThat(followHints(game.start(Games.setup("pegs --board european"))).count()).isOne();
  }

  @Property(tries = 30, seed = "1")
  void aRandomBoardCanBeWonAndSaved(@ForAll long seed) {
    PegsState start = game.start(Games.setup("pegs --board random --seed " + seed));
    assertThat(game.decode(game.encode(start))).isEqualTo(start);
    assertThat(new Solver().plan(start, () -> false).pegsLeft()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"; a cross/#o#/o.o/#o#", "    o/  o . o/    o/", " 0/0-0/ 0"})
  void aPictureMayBePackedOrSpaced(String rows) {
    assertThat(Picture.parse("picture", "f", rows.replace("/", "\r\n")).rows())
        .containsExactly("##0##", "0#-#0", "##0##");
  }

  @Test
  void staggeredRowsJumpSixWays() {
    assertThat(Picture.parse("picture", "f", "  .\n o o\no o o").board().lines())
        .isEqualTo(PegBoard.triangle(3).lines());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "ooo/o?o | line 2: '?' means nothing",
        "... | it has no pegs",
        "oo/oo | it has no three holes",
        "o o o/ o o/ o o | its rows are neither",
        "oooooooooo/oooooooooo/oooooooooo/oooooooooo/oooooooooo | a board has at most 49"
      })
  void aBadPictureGetsItsCause(String rows, String cause) {
    assertThatThrownBy(() -> Picture.parse("picture", "f", rows.replace('/', '\n')))
        .hasMessageStartingWith("f: " + cause);
  }

  @Test
  void twoLettersMakeAJumpEvenIfTheyAreOtherKeys() {
    Viewer viewer = Viewer.of("pegs --rows 5 --empty b");
    assertThat(viewer.screen()).contains("I hint");
    assertThat(viewer.type("ib").screen()).contains("Jumps 1", "i hint").doesNotContain("Unranked");
    assertThat(Viewer.of("pegs --board english --empty q").type("acq").screen())
        .contains("Jumps 1");
    assertThat(Viewer.of("pegs --board english --empty q").type("eq").type("lj").screen())
        .contains("Jumps 2");
  }

  @Test
  void someoneWhoSteersWithLettersGoesOnDoingSo() {
    assertThat(Viewer.of("pegs --classic").type("hl").screen())
        .contains("[e-]")
        .doesNotContain("<");
    assertThat(Viewer.of("pegs --classic").type("kle").screen()).contains("Jumps 1");
  }
}
