package io.gridcade.ui.menus;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.gridcade.api.Canvas;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;

/** The arcade's name in large letters. */
final class Logo {
  private static final ImmutableList<String> LETTERS =
      ImmutableList.of(
          "▄█▀▀▀▀ ██▀▀█▄ ▀▀██▀▀ ██▀▀█▄ ▄█▀▀▀▀ ▄█▀▀█▄ ██▀▀█▄ ██▀▀▀▀",
          "██ ▄▄▄ ██▄▄█▀   ██   ██  ██ ██     ██▄▄██ ██  ██ ██▄▄▄ ",
          "██  ██ ██ ▀█▄   ██   ██  ██ ██     ██  ██ ██  ██ ██    ",
          " ▀▀▀▀▀ ▀▀  ▀▀ ▀▀▀▀▀▀ ▀▀▀▀▀   ▀▀▀▀▀ ▀▀  ▀▀ ▀▀▀▀▀  ▀▀▀▀▀▀");
  private static final int LETTER_WIDTH = 7;

  /** The seats whose colours run through the rainbow. */
  private static final ImmutableIntArray RAINBOW =
      ImmutableIntArray.copyOf(new int[] {5, 2, 7, 0, 4, 1, 6, 3});

  private Logo() {}

  static Matrix draw() {
    Canvas canvas = new Canvas(new Size(LETTERS.get(0).length(), LETTERS.size() + 2));
    for (int y = 0; y < LETTERS.size(); y++) {
      for (int x = 0; x < LETTERS.get(y).length(); x++) {
        canvas.put(x, y, LETTERS.get(y).charAt(x), Role.player(RAINBOW.get(x / LETTER_WIDTH)));
      }
    }
    return canvas.toMatrix();
  }
}
