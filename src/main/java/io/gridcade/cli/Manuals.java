package io.gridcade.cli;

import io.gridcade.cli.commands.Commands;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.core.resources.Catalog;
import io.gridcade.store.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the man page and the shell completion from picocli's model, as a step of the build. */
final class Manuals {
  private Manuals() {}

  /** Takes the folder to write into. */
  public static void main(String[] arguments) throws IOException {
    CommandLine root = Commands.build(ProcessContext.ofThisProcess(), Catalog.load());
    StringBuilder page =
        new StringBuilder(
            """
            .TH GRIDCADE 1
            .SH NAME
            gridcade \\- a terminal arcade
            .SH SYNOPSIS
            .B gridcade
            [COMMAND] [OPTIONS]
            .SH COMMANDS
            """);
    describe(root.getCommandSpec(), page);
    page.append(".SH EXIT STATUS\n0 when done, 1 for bad input or a failure, 2 for wrong usage.\n");
    Path share = Path.of(arguments[0]);
    TextFiles.write(
        Files.createDirectories(share.resolve("man/man1")).resolve("gridcade.1.gz"),
        page.toString());
    TextFiles.write(
        Files.createDirectories(share.resolve("bash-completion/completions")).resolve("gridcade"),
        AutoComplete.bash("gridcade", root));
  }

  private static void describe(CommandSpec command, StringBuilder page) {
    page.append(".SS ")
        .append(command.qualifiedName())
        .append('\n')
        .append(roff(String.join(" ", command.usageMessage().description()).replace("%%", "%")));
    for (ArgSpec argument : command.args()) {
      String name =
          argument instanceof OptionSpec option
              ? option.longestName() + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
              : argument.paramLabel();
      if (!name.equals("--help")) {
        page.append(".TP\n")
            .append(roff(name))
            .append(roff(String.join(" ", argument.description())));
      }
    }
    command.subcommands().values().forEach(sub -> describe(sub.getCommandSpec(), page));
  }

  private static String roff(String text) {
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-") + "\n";
  }
}
