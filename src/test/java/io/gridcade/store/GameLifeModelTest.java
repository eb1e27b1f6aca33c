package io.gridcade.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.gridcade.core.replay.Saves;
import io.gridcade.testing.Games;
import io.gridcade.testing.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Random lives of 2048 in two windows, against a model: the list of positions at which a game, or a
 * branch of one, was last changed. The slot's own game and the last ten must all be reachable.
 */
class GameLifeModelTest {
  private static final int STEPS = 100;

  /** The boards of the games that have had a move, the one changed last at the end. */
  private final List<String> model = new ArrayList<>();

  private Store store;

  @Property(tries = 20, seed = "1")
  void everyGameThatHadAMoveCanStillBeReached(@ForAll long seed) throws IOException {
    Path data = Files.createTempDirectory("gridcade-model");
    Random random = new Random(seed);
    model.clear();
    store = new Store(data, Games.CATALOG, Store.Quota.AMPLE);
    try {
      List<Viewer> windows = Arrays.asList(another(random), another(random));
      for (int step = 0; step < STEPS; step++) {
        int which = random.nextInt(4) / 3;
        windows.set(which, act(windows.get(which), random));
      }
      windows.forEach(window -> window.press("ctrl-c"));
      assertThat(model).isNotEmpty();
      assertThat(reachable())
          .containsAll(
              model.subList(Math.max(0, model.size() - Saves.MOST_REPLACED), model.size()));
    } finally {
      store.close();
      MoreFiles.deleteRecursively(data, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Viewer act(Viewer window, Random random) {
    int choice = random.nextInt(40);
    if (choice < 30) {
      return change(
          window,
          choice < 20 ? String.valueOf("hjkl".charAt(choice % 4)) : choice < 28 ? "u" : "y");
    }
    if (choice < 34) {
      return window.press("r");
    }
    // A window that is not told to leave has been killed: its clock never turns again.
    if (choice % 2 == 0) {
      window.press("ctrl-c");
    }
    return choice < 38 ? open("2048") : another(random);
  }

  private Viewer change(Viewer window, String key) {
    String before = board(window);
    String after = board(window.press(key).pass(600));
    if (!after.equals(before)) {
      boolean isOtherGame =
          window.screen().contains("Back to the game before")
              || window.screen().contains("On to the later game");
      if (!isOtherGame) {
        model.remove(before);
      }
      model.remove(after);
      model.add(after);
    }
    return window;
  }

  private Viewer another(Random random) {
    return open("2048 --size 6 --seed " + random.nextInt(1 << 30));
  }

  private Viewer open(String command) {
    return Viewer.using(
            store,
            "",
            trouble -> {
              throw new AssertionError(trouble);
            })
        .open(command);
  }

  private static String board(Viewer viewer) {
    return viewer.pass(200).screen().lines().skip(1).limit(22).collect(joining("\n"));
  }

  /** Brings back the oldest listed game, again and again, which goes round them all. */
  private List<String> reachable() {
    List<String> boards = new ArrayList<>(List.of(board(open("2048"))));
    for (int turn = 0; turn <= Saves.MOST_REPLACED; turn++) {
      Viewer menu = open("").press("down down right");
      if (menu.screen().contains("Earlier games")) {
        boards.add(board(menu.press("up enter")));
      }
    }
    return boards;
  }
}
