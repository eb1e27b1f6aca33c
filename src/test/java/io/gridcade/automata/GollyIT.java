package io.gridcade.automata;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.cells.CellsBuilder;
import io.gridcade.automata.formats.Format;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.rules.Rule;
import io.gridcade.store.files.TextFiles;
import io.gridcade.testing.Programs;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the formats and engines to bgolly, on the patterns that come with Golly. */
class GollyIT {
  private static final Path PATTERNS = Path.of("/usr/share/golly/Patterns");
  private static final EngineChoice METHOD = new EngineChoice(EngineChoice.Kind.AUTO, 1000);
  private static final int STEPS = 64;

  @TempDir Path home;

  @BeforeAll
  static void needsGolly() {
    Programs.require("bgolly");
    Programs.assume(Files.isDirectory(PATTERNS), "Golly's patterns are not installed");
  }

  private static Pattern read(Path file) {
    return Pattern.read(TextFiles.read(file), Optional.empty());
  }

  private Universe byGolly(Path file, String algorithm, BigInteger generation) {
    Path out = home.resolve("golly.mc");
    Programs.Result result =
        Programs.run(
            home,
            "bgolly",
            "-q",
            "-q",
            "-s",
            PATTERNS.resolveSibling("Rules") + "/",
            "-a",
            algorithm,
            "-m",
            generation.toString(),
            "-o",
            out.toString(),
            file.toString());
    assertThat(result.status()).as(result.err()).isZero();
    return read(out).universe();
  }

  @Test
  void everyPatternEvolvesAsInGollyOrIsRefusedForItsKind() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(PATTERNS)) {
      files =
          all.filter(file -> file.toString().matches(".*\\.(rle|lif|mc|gz|mcl)")).sorted().toList();
    }
    int compared = 0;
    for (Path file : files) {
      Universe start;
      try {
        start = read(file).universe();
      } catch (AutomatonException e) {
        assertThat(e).as("%s", file).hasMessageContaining("not supported");
        continue;
      }
      Universe ours = start.advance(BigInteger.valueOf(STEPS), METHOD);
      boolean history = TextFiles.read(file).contains("rule = LifeHistory");
      Universe theirs = byGolly(file, history ? "RuleLoader" : "HashLife", ours.generation());
      assertThat(ours.cells()).as("%s", file).isEqualTo(theirs.cells());
      compared++;
    }
    assertThat(compared).isGreaterThan(100);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void gollyReadsWhatIsWritten(Format format) throws IOException {
    Random random = new Random(2);
    for (int round = 0; round < 25; round++) {
      Rule rule = format == Format.CELLS ? Rule.LIFE : Reference.rule(random);
      Set<Reference.Cell> soup = Reference.soup(random, rule.grid());
      soup.removeIf(cell -> cell.y() % 5 == 0 && cell.y() != 0);
      Universe universe = new Universe(Reference.cells(soup), rule, BigInteger.ZERO);
      Path file =
          Files.writeString(
              home.resolve("ours"),
              format.write(new Pattern(universe, "Soup", ImmutableList.of("A comment"))));
      Cells expected = universe.advance(BigInteger.TEN, METHOD).cells();
      Cells theirs = byGolly(file, "HashLife", BigInteger.TEN).cells();
      assertThat(format == Format.CELLS ? theirs.centred() : theirs)
          .as("%s", rule)
          .isEqualTo(format == Format.CELLS ? expected.centred() : expected);
    }
  }

  @Test
  void everyHenselLetterMeansWhatGollyMeans() throws IOException {
    for (char letter : "ceaiknjqrytwz".toCharArray()) {
      String shapes =
          "1 2 3 4 5 6 7"
              .chars()
              .filter(Character::isDigit)
              .filter(
                  count ->
                      "ceaiknjqrytwz".indexOf(letter)
                          < new int[] {2, 6, 10, 13}[3 - Math.abs(count - '4')])
              .mapToObj(count -> "" + (char) count + letter)
              .collect(joining());
      Rule rule = Rule.parse("B" + shapes + "/S" + shapes);
      CellsBuilder every = new CellsBuilder();
      IntStream.range(0, 512 * 3)
          .forEach(row -> every.addRow(row / 3 * 8L, row % 3, (row / 3 >> (row % 3 * 3)) & 7));
      Universe universe = new Universe(every.build(), rule, BigInteger.ZERO);
      Path file = Files.writeString(home.resolve("ours"), Format.RLE.write(Pattern.of(universe)));
      assertThat(byGolly(file, "HashLife", BigInteger.ONE).cells())
          .as("%s", rule)
          .isEqualTo(universe.advance(BigInteger.ONE, METHOD).cells());
    }
  }
}
