package io.gridcade.cli.commands;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.formats.Format;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.rules.Rule;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.store.files.TextFiles;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evolve", description = "Run Life patterns without a screen.", sortOptions = false)
final class EvolveCommand extends Subcommand {
  @Option(
      names = "--generations",
      paramLabel = "N",
      required = true,
      description = "Steps after loading: 1000000, 1e6 or 2^20.")
  private BigInteger generations = BigInteger.ZERO;

  @Option(names = "--rule", paramLabel = "R", description = "A rule in place of each file's own.")
  private @Nullable Rule rule;

  @Option(names = "--engine", paramLabel = "auto|tiles|hashlife", description = "How to compute.")
  private EngineChoice.Kind engine = EngineChoice.Kind.AUTO;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The most that the engine's tables may take.")
  private int megabytes = EngineChoice.mostMegabytes();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the result as .rle, .cells or .mc, with .gz if wanted.")
  private @Nullable String out;

  @Option(names = "--json", description = "Print one JSON object for each file.")
  private boolean json;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A pattern file, an apgcode, or - for standard input.")
  private List<String> files = List.of();

  EvolveCommand(ProcessContext process) {
    super(process);
  }

  @Override
  public Integer call() {
    require(megabytes >= 1, "--memory must be at least 1");
    require(
        out == null || files.size() == 1,
        "--out takes the result of one file, not " + files.size());
    if (out != null) {
      try {
        Format.forFile(out);
      } catch (AutomatonException e) {
        require(false, "--out: " + e.getMessage());
      }
    }
    int status = 0;
    for (String file : files) {
      try {
        print(file, evolve(file));
      } catch (AutomatonException | BadInputException e) {
        status = fail(file, Strings.nullToEmpty(e.getMessage()));
      } catch (OutOfMemoryError e) {
        status =
            fail(file, "Java ran out of memory; allow more with GRIDCADE_JAVA_OPTIONS=-Xmx...");
      }
    }
    return status;
  }

  private Universe evolve(String file) {
    try (Progress progress = new Progress(process)) {
      progress.report(() -> "reading " + file);
      Pattern pattern = Pattern.read(text(file), Optional.ofNullable(rule));
      progress.report(() -> "generation 0 of " + generations);
      Universe result =
          pattern
              .universe()
              .evolve(
                  generations,
                  new EngineChoice(engine, megabytes),
                  done -> progress.report(() -> "generation " + done + " of " + generations));

      String target = out;
      if (target != null) {
        process
            .files()
            .writeNow(target, () -> Format.forFile(target).write(pattern.with(result)), true);
      }
      return result;
    }
  }

  private String text(String file) {
    if (file.equals("-")) {
      return TextFiles.read(process.in());
    }
    Path path = process.files().path(file);
    return Pattern.isApgcode(file) && !Files.exists(path) ? file : TextFiles.read(path);
  }

  private void print(String file, Universe result) {
    BigInteger width = result.cells().bounds().map(Box::width).orElse(BigInteger.ZERO);
    BigInteger height = result.cells().bounds().map(Box::height).orElse(BigInteger.ZERO);
    print(
        json,
        ImmutableMap.of(
            "file",
            file,
            "generations",
            generations,
            "population",
            result.cells().population(),
            "width",
            width,
            "height",
            height,
            "rule",
            result.rule().toString()));
  }

  private int fail(String file, String error) {
    if (json) {
      print(true, ImmutableMap.of("file", file, "error", error));
    }
    return process.fail(file + ": " + error);
  }
}
