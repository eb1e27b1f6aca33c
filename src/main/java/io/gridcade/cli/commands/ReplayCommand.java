package io.gridcade.cli.commands;

import io.gridcade.api.BadInputException;
import io.gridcade.cli.wiring.LocalArcade;
import io.gridcade.cli.wiring.ProcessContext;
import io.gridcade.cli.wiring.UserFolders;
import io.gridcade.core.replay.Playback;
import io.gridcade.core.replay.RecordingFormat;
import io.gridcade.core.resources.Catalog;
import io.gridcade.core.text.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Show a replay, or check it.", sortOptions = false)
final class ReplayCommand extends Subcommand {
  private final Catalog catalog;

  @Parameters(paramLabel = "FILE", description = "A replay or a save.")
  private String file = "";

  @Option(
      names = "--verify",
      description = "Play it without a screen, and exit 1 unless it ends as recorded.")
  private boolean verify;

  ReplayCommand(ProcessContext process, Catalog catalog) {
    super(process);
    this.catalog = catalog;
  }

  @Override
  public Integer call() {
    String text = process.files().read(file);
    Playback<?> playback;
    try {
      playback = Playback.verify(catalog, RecordingFormat.read(text));
    } catch (BadInputException e) {
      return process.fail(file + ": " + e.getMessage());
    }
    if (!verify) {
      return new LocalArcade(new UserFolders(process, catalog, flagValues())).watch(playback);
    }
    process
        .out()
        .println(
            Printable.line(
                file
                    + " ends as recorded: "
                    + playback.provider().title()
                    + ", "
                    + playback.ticks()
                    + " ticks, score "
                    + playback.header().score()));
    return 0;
  }
}
