package io.gridcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import io.gridcade.automata.circuits.Circuit;
import io.gridcade.automata.circuits.RuleCircuits;
import io.gridcade.automata.kernels.KernelCompiler;
import io.gridcade.automata.rules.Rule;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Java ignores a command that names no method, so a rename would silently slow every run. */
class JitCommandsTest {
  @Test
  void everyCommandNamesAMethod() throws IOException {
    List<String> methods = Stream.concat(compiledMethods(), generatedMethods()).toList();
    List<String> patterns =
        Files.readAllLines(Path.of("config/jit-commands.txt")).stream()
            .filter(line -> line.matches("\\w+[ ,].*"))
            .map(line -> Splitter.onPattern("[ ,]").splitToList(line).get(1))
            .map(name -> name.contains("::") ? name.replace('.', '/').replace("::", ".") : name)
            .toList();
    assertThat(patterns).isNotEmpty();
    assertThat(patterns)
        .filteredOn(
            pattern ->
                methods.stream()
                    .noneMatch(
                        Pattern.compile(pattern.replace(".", "\\.").replace("*", "[^.]*"))
                            .asMatchPredicate()))
        .isEmpty();
  }

  private static Stream<String> compiledMethods() {
    ClassFileImporter importer =
        new ClassFileImporter().withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS);
    return Stream.concat(
            importer.importPackages("io.gridcade.automata").stream(),
            Stream.of(
                    "java.base/java/util/DualPivotQuicksort",
                    "java.base/java/lang/StringLatin1",
                    "jdk.incubator.vector/jdk/incubator/vector/LongVector")
                .flatMap(
                    name ->
                        importer
                            .importLocations(
                                List.of(Location.of(URI.create("jrt:/" + name + ".class"))))
                            .stream()))
        .flatMap(type -> type.getMethods().stream())
        .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName());
  }

  private static Stream<String> generatedMethods() {
    Circuit life = RuleCircuits.of(Rule.LIFE.transition(), 0).orElseThrow();
    return Stream.of(KernelCompiler.plain(life), KernelCompiler.vector(life).orElseThrow())
        .flatMap(kernel -> Stream.of(kernel.getClass().getDeclaredMethods()))
        .map(
            method ->
                method.getDeclaringClass().getName().replace('.', '/') + "." + method.getName());
  }
}
