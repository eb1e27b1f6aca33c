package io.gridcade.games.life;

import static java.util.stream.Collectors.joining;

import io.gridcade.api.Size;
import io.gridcade.arcade.play.Player;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.core.replay.Saves;
import io.gridcade.core.replay.Scores;
import io.gridcade.store.files.LocalFiles;
import io.gridcade.testing.Viewer;
import java.nio.file.Path;
import java.util.List;

/** Life on a wide screen. */
final class LifeViewers {
  static final Size WIDE = new Size(140, 24);

  private LifeViewers() {}

  static Viewer paused(String arguments) {
    return Viewer.of("life " + arguments, WIDE).press("p");
  }

  /** Returns a player who has files, and whose collection of patterns is the home folder. */
  static Viewer local(Path home, String arguments) {
    LocalFiles files = new LocalFiles(home.toString(), List.of(), List.of(home));
    Viewer viewer =
        Viewer.as(
                new Player(
                    "tester",
                    Settings.defaults(),
                    new Player.Belongings(files, Saves.NONE, Scores.NONE, (key, value) -> {})),
                WIDE)
            .open("life " + arguments);
    viewer.clock.alsoWaitFor(files::finish);
    return viewer;
  }

  /** Returns the cells that show, without the bars or the row that has the scale. */
  static String cells(Viewer viewer) {
    return viewer
        .screen()
        .lines()
        .skip(1)
        .limit(WIDE.height() - 3)
        .filter(line -> !line.isBlank())
        .collect(joining("\n"))
        .stripIndent();
  }
}
