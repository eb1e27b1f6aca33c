package io.gridcade.cli.commands;

import static java.util.Objects.requireNonNull;

import io.gridcade.cli.wiring.ProcessContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evolve", description = "Run Life patterns without a screen.", sortOptions = false)
final class EvolveCommand extends Subcommand {
  @Option(
      names = "--generations",
      paramLabel = "N",
      required = true,
      description = "Steps after loading: 1000000, 1e6 or 2^20.")
  @Nullable String generations;

  @Option(names = "--rule", paramLabel = "R", description = "A rule in place of each file's own.")
  @Nullable String rule;

  @Option(
      names = "--rules",
      paramLabel = "DIR",
      description = "A folder of .rule files, searched first.")
  @Nullable String rules;

  @Option(names = "--engine", paramLabel = "auto|tiles|hashlife", description = "How to compute.")
  @Nullable String engine;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The most that the engine's tables may take.")
  @Nullable String megabytes;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Write the result as .rle, .cells or .mc, with .gz if wanted; as .png, or .gif for one"
              + " period; or - for RLE on standard output.")
  @Nullable String out;

  @Option(names = "--json", description = "Print one JSON object for each file.")
  boolean json;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A pattern file, a library name, an apgcode, or - for standard input.")
  private List<String> files = List.of();

  EvolveCommand(ProcessContext process) {
    super(process);
  }

  @Override
  public Integer call() {
    CommandLine command = requireNonNull(spec).commandLine();
    Map<String, String> given = new HashMap<>();
    for (OptionSpec option : command.getParseResult().matchedOptions()) {
      given.put(option.longestName(), String.valueOf(option.<Object>getValue()));
    }
    if (!json) {
      given.remove("--json");
    }
    return usage(() -> new Evolution(process, given, files)).run();
  }
}
