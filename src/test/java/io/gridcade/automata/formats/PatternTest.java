package io.gridcade.automata.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.Reference;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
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
      value = {
        "23/3 | B3/S23",
        "s23b3 | B3/S23",
        "LIFE | B3/S23",
        "LifeHistory:t9 | B3/S23:T9,9",
        "/2 | B2/S",
        "b3 | B3/S",
        "B3/S23:P0,0 | B3/S23",
        "b2ceikn/s21 | B2-a/S12",
        "B3-cekainyqj/S4zt | B3r/S4tz"
      })
  void rulesHaveOneSpelling(String given, String standard) {
    assertThat(Rule.parse(given)).hasToString(standard);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "B03/S23",
        "B2/S34H",
        "B2/S013V",
        "345/2/4",
        "WireWorld",
        "B9/S",
        "B1a/S",
        "B3-/S",
        "B3/S23:K4*,4",
        "B3/S23:T4+1,4",
        "B3/S23:S9",
        "B3/B3",
        "3"
      })
  void otherRulesAreRefusedByName(String rule) {
    assertThatThrownBy(() -> Rule.parse(rule))
        .hasMessageContaining(rule.substring(Math.max(0, rule.indexOf(':'))))
        .hasMessageContaining("not supported");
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
        "x = 1, y = 1, rule = LifeHistory\\nF! | line 2: LifeHistory's state 6",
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
