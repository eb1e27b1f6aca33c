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

  @Test
  void aCopyReachesTheDisplaysClipboard() {
    Programs.require("xdotool");
    String script =
        """
        "$0" life block --window &
        window=$(xdotool search --sync --onlyvisible --name Gridcade)
        # With no window manager, it takes no key until it has been clicked.
        until [ -f ready.rle ]; do
          xdotool windowfocus --sync $window mousemove --window $window 99 99 click 1 sleep 0.5
          xdotool type ':save ready.rle' && xdotool key Return && sleep 0.5
        done
        xdotool key --delay 200 v Left y c ctrl+v
        xdotool type ':save pasted.rle'
        xdotool key Return q
        wait $!
        """;
    Programs.Result result =
        Programs.run(
            home, Programs.require("xvfb-run"), "-a", "sh", "-c", script, Programs.gridcade());
    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(home.resolve("pasted.rle")).content().contains("#N Pasted").endsWith("\n2o!\n");
  }
}
