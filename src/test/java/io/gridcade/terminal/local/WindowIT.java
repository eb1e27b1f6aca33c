package io.gridcade.terminal.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridcade.testing.Programs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowIT {
  @TempDir Path home;

  @Test
  void withNoDisplayItSaysSo() {
    Programs.Result result = Programs.run(home, Programs.gridcade(), "--window");
    assertThat(result.err()).contains("needs a graphical display").hasLineCount(1);
    assertThat(result.status()).isOne();
  }

  @Test
  void takesKeysAndClicksOnARealDisplay() {
    Programs.require("xdotool");
    String script =
        """
        "$0" tictactoe --window --opponent human &
        window=$(xdotool search --sync --onlyvisible --name Gridcade)
        eval "$(xdotool windowfocus --sync $window getwindowgeometry --shell $window)"
        # The window takes no click until it has been laid out, and a second click changes nothing.
        until grep -qs -e '| ----0----' data/gridcade/saves/tictactoe.save; do
          xdotool mousemove --window $window $((WIDTH / 2)) $((HEIGHT / 2)) click 1 sleep 0.1
        done
        xdotool key Up Return q
        wait $!
        """;
    Programs.Result result =
        Programs.run(
            home, Programs.require("xvfb-run"), "-a", "sh", "-c", script, Programs.gridcade());
    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(home.resolve("data/gridcade/saves/tictactoe.save"))
        .content()
        .contains("| -x--0----");
  }
}
