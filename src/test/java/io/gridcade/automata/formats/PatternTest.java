package io.gridcade.automata.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.RandomRules;
import io.gridcade.automata.Reference;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.rules.Rule;
import io.gridcade.store.files.TextFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternTest {
  private static final Path CASES = Path.of("src/test/resources/life");

  private static Pattern read(String text) {
    return Pattern.read(text.replace("\\n", "\n"), Optional.empty());
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/life/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void samplesEvolveAsGollySays(
      String file,
      BigInteger generations,
      BigInteger population,
      BigInteger width,
      BigInteger height) {
    Cells cells =
        read(TextFiles.read(CASES.resolve(file)))
            .universe()
            .advance(generations, new EngineChoice(EngineChoice.Kind.AUTO, 200))
            .cells();
    assertThat(
            List.of(
                cells.population(),
                cells.bounds().map(Box::width).orElse(BigInteger.ZERO),
                cells.bounds().map(Box::height).orElse(BigInteger.ZERO)))
        .containsExactly(population, width, height);
  }

  @Test
  void coordinatesAreAbsolute() {
    assertThat(
            read(TextFiles.read(CASES.resolve("coordinates-106.lif")))
                .universe()
                .cells()
                .bounds()
                .orElseThrow()
                .first())
        .isEqualTo(Point.of(-8, -12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "rule = R5,C0,M1,S34..58,B34..45,NM:T40, 40 | R5,C0,M1,S34..58,B34..45,NM:T40,40",
        "rule = 345/2/4, colour = red | 345/2/4",
        "rule = Brian's Brain | /2/3",
        "rule = Day & Night:T8,8 | B3678/S34678:T8,8",
        "rule = B36/S23, bo$o! | B36/S23"
      })
  void aRuleRunsToTheEndOfItsField(String field, String rule) {
    assertThat(read("x = 1, y = 1, " + field + "\\no!").universe().rule()).hasToString(rule);
  }

  @Test
  void statesAbove24HaveTwoLettersEvenAcrossLines() {
    CellStates states = read("x = 0, y = 0, rule = //256\\n2p\\nAyO2xo!").universe().states();
    assertThat(IntStream.range(0, 7).map(x -> states.at(Point.of(x, 0))))
        .containsExactly(25, 25, 255, 1, 1, 1, 0);
  }

  @Test
  void mcellIsCentredOnItsBoard() {
    Universe universe =
        read("#MCell 4.20\\n"
                + "#GAME Generations\\n"
                + "#RULE 2/3/30\\n"
                + "#BOARD 10x7\\n"
                + "#WRAP 1\\n"
                + "#L aAB$\\n"
                + "#L .jA")
            .universe();
    assertThat(universe.rule()).hasToString("2/3/30:T10,7");
    assertThat(
            Stream.of(Point.of(-1, 0), Point.of(0, 0), Point.of(0, 1)).map(universe.states()::at))
        .containsExactly(25, 2, 1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRuleComesBeforeOrAfterItsPattern(boolean isBefore) {
    String rule =
        "@RULE Swap\r\n"
            + "Words\r\n"
            + "@TABLE\r\n"
            + "n_states:3\r\n"
            + "neighborhood:oneDimensional\r\n"
            + "symmetries:none\r\n"
            + "1002\r\n\r\n";
    String cells = "#N Dot\r\nx = 1, y = 1, rule = Swap\r\nA!\r\n";
    Pattern pattern = read(isBefore ? rule + cells : cells + rule);
    assertThat(pattern.name()).isEqualTo("Dot");
    assertThat(
            pattern
                .universe()
                .advance(BigInteger.ONE, new EngineChoice(EngineChoice.Kind.AUTO, 9))
                .states()
                .at(Point.ORIGIN))
        .isEqualTo(2);
  }

  @Property(tries = 100, seed = "1")
  void everyFamilyIsReadBackAsItWasWritten(
      @ForAll long seed, @ForAll RandomRules family, @ForAll boolean isRle) {
    Random random = new Random(seed);
    Pattern pattern = Pattern.of(RandomRules.soup(family.rule(random), random));
    assertThat(
            read(
                PatternText.with(
                    (isRle ? Format.RLE : Format.MACROCELL).write(pattern),
                    pattern.universe().rule())))
        .isEqualTo(pattern);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "#C hi\\nDear Sir | line 2: 'Dear Sir' starts no pattern",
        "#C only | line 1: there is no pattern",
        "[M2]\\n*$\\n4 1 2 0 0 | line 3: it points at node 2",
        "[M2]\\n*$\\n5 1 0 0 0 | line 3: node 1 is of level 3, not 4",
        "x = 1, y = 1\\n99999999999999999999o! | line 2: a run is 2^36",
        "x = 1, y = 1\\n999999999o! | line 2: the pattern covers more than",
        "x = 3, y = 1\\nbo2 | line 2: the pattern ends in the middle",
        "x = 2, y = 1\\nAC! | line 2: the rule has no state 3",
        "x = 1, y = 1\\npApA! | line 2: the rule has no state 25",
        "x = 1, y = 1, rule = Unheard\\nA! | line 1: the rule 'Unheard' is not built in",
        "-- A script\\nlocal g = golly() | line 1: scripts in Lua or Python are not supported",
        "#Life 1.06\\n0 0\\n1 99999999999999999999 | line 3: a cell lies 2^36",
        ".O\\n.? | line 2: '?' is no cell",
        "#CXRLE Pos=9,9\\n"
            + "x = 1, y = 1, rule = B3/S23:P4,4\\n"
            + "o! | line 3: the pattern has cells beyond the grid"
      })
  void whatIsNoPatternGetsLineAndCause(String text, String error) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(AutomatonException.class)
        .hasMessageStartingWith(error);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 3, y = 3, rule = LifeHistory\\nBCD$2.E$3A!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "xq4_153",
        "[M2]\\n#R LifeHistory\\n1 0 1 2 0\\n1 0 0 3 0\\n1 1 5 0 0\\n1 1 0 0 0\\n2 1 2 3 4"
      })
  void looseFormsOfAGlider(String text) {
    Universe glider = read(text).universe();
    assertThat(glider.cells().population()).isEqualTo(5);
    assertThat(
            glider
                .advance(BigInteger.valueOf(4), new EngineChoice(EngineChoice.Kind.AUTO, 9))
                .cells()
                .centred())
        .isEqualTo(glider.cells().centred());
  }

  @Property(tries = 150, seed = "1")
  void writingAndReadingGivesTheSame(@ForAll long seed, @ForAll Format format) {
    Random random = new Random(seed);
    Rule rule = Reference.rule(random);
    Universe universe =
        new Universe(
            Reference.cells(Reference.soup(random, rule.grid())), rule, new BigInteger(90, random));
    Pattern pattern =
        new Pattern(universe, "A name", ImmutableList.of("x = 1, with $ and !", "", "café"));
    assertThat(read(format.write(pattern))).isEqualTo(pattern);
  }

  @Property(tries = 600, seed = "1")
  void mangledInputGivesACleanErrorOrAPatternThatCanBeSaved(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Path> files;
    try (Stream<Path> listed = Files.list(CASES)) {
      files = listed.sorted().toList();
    }
    StringBuilder text = new StringBuilder(TextFiles.read(files.get(random.nextInt(files.size()))));
    String symbols = "0123456789bo$!#\n .*-=,:xyzPRGN[";
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(
          at,
          Math.min(text.length(), at + random.nextInt(3)),
          String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
    }
    Universe universe;
    try {
      universe = read(text.toString()).universe();
    } catch (AutomatonException e) {
      assertThat(e).hasMessageMatching("line \\d+: .+");
      return;
    }
    assertThat(read(Format.MACROCELL.write(Pattern.of(universe))).universe()).isEqualTo(universe);
  }
}
