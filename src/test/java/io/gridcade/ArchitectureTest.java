package io.gridcade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.google.common.base.Splitter;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.gridcade.api.GameProvider;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.gridcade");
  private static final String[] PURE = {"io.gridcade.api..", "io.gridcade.games.."};

  @Test
  void packagesHaveNoCycles() {
    slices().matching("io.gridcade.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void gamesDoNotKnowEachOther() {
    slices().matching("io.gridcade.games.(*)..").should().notDependOnEachOther().check(CODE);
  }

  @ParameterizedTest
  @CsvSource({
    "api, ''",
    "automata, ''",
    "games.snake, api",
    "games.twenty48, api",
    "games.pegs, api",
    "games.tictactoe, api",
    "games.life, api automata",
    "match, api",
    "store, api match",
    "ui, api match",
    "games.rps, api",
    "dojo, api match store",
    "web, api match ui lobby dojo store",
    "lobby, api match store ui",
    "ssh, api match ui lobby terminal",
    "terminal, api match ui",
    "contract, api match ui"
  })
  void arrowsPointOneWay(String name, String allowed) {
    List<String> packages =
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(name + " " + allowed)
            .map(each -> "io.gridcade." + each)
            .toList();
    noClasses()
        .that()
        .resideInAPackage("io.gridcade." + name)
        .should()
        .dependOnClassesThat(
            DescribedPredicate.describe(
                "lie against the arrows",
                other ->
                    other.getPackageName().startsWith("io.gridcade")
                        && !packages.contains(other.getPackageName())))
        .check(CODE);
  }

  @ParameterizedTest
  @CsvSource({
    "com.googlecode.lanterna, terminal",
    "picocli, cli",
    "org.eclipse.jetty, web",
    "org.apache.sshd, ssh",
    "java.sql, store",
    "org.sqlite, store"
  })
  void eachLibraryStaysInItsPackage(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.gridcade." + owner)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(CODE);
  }

  @Test
  void onlyTheCommandLineExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.gridcade.cli")
        .should()
        .callMethod(System.class, "exit", int.class)
        .check(CODE);
  }

  @Test
  void gamesUseNoIoClockChanceOrUnorderedCollection() {
    String classes =
        "java\\.(io|nio\\.file|net|security|util\\.random)\\..*|org\\.slf4j\\..*|.*\\.(Clock|Instant|Local\\w+|Ticker|Stopwatch|\\w*Random|(Identity|Concurrent)?Hash(Map|Set))";
    noClasses()
        .that()
        .resideInAnyPackage(PURE)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(classes)
        .check(CODE);
    String methods =
        "System\\.(?!arraycopy).*|Math\\.random|(Set|Map)\\.(of.*|copyOf)|Collectors\\.(toSet|toMap|groupingBy)";
    noClasses()
        .that()
        .resideInAnyPackage(PURE)
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "is impure",
                call ->
                    (call.getTargetOwner().getSimpleName() + "." + call.getName())
                        .matches(methods)))
        .check(CODE);
  }

  @Test
  void gamesHaveNoMutableStatics() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(PURE)
        .should()
        .beFinal()
        .check(CODE);
  }

  @Test
  void aGameShowsOnlyItsProvider() {
    classes()
        .that()
        .resideInAPackage("io.gridcade.games..")
        .and()
        .arePublic()
        .should()
        .implement(GameProvider.class)
        .check(CODE);
  }
}
