package io.gridcade.cli;

import io.gridcade.api.BadInputException;
import io.gridcade.match.Catalog;
import io.gridcade.match.Playback;
import io.gridcade.match.Printable;
import io.gridcade.match.RecordingFormat;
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

  ReplayCommand(Host host, Catalog catalog) {
    super(host);
    this.catalog = catalog;
  }

  @Override
  public Integer call() {
    String text = host.files().read(file);
    Playback<?> playback;
    try {
      playback = Playback.verify(catalog, RecordingFormat.read(text));
    } catch (BadInputException e) {
      return host.fail(file + ": " + e.getMessage());
    }
    if (!verify) {
      return new Play(new Home(host, catalog, flagValues())).watch(playback);
    }
    host.out()
        .println(
            Printable.line(
                file
                    + " ends as recorded: "
                    + playback.provider().title()
                    + ", "
                    + playback.ticks()
                    + " ticks, score "
                    + playback.label().score()));
    return 0;
  }
}
