package io.gridcade.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CanvasTest {
  @Test
  void textCannotBecomeAnEscapeSequenceOrChangeWidth() {
    Canvas canvas = new Canvas(new Size(16, 1));
    canvas.text(0, 0, "\033[2J\n\u009b\u202e漢😀e\u0301é", Role.TEXT);
    assertThat(canvas.toMatrix()).hasToString("?[2J??????e?é\n");
  }

  @Test
  void whatFallsOutsideIsCutOff() {
    Canvas small = new Canvas(new Size(4, 3));
    small.frame(0, 0, small.size(), Canvas.ROUND, Role.TEXT);
    Canvas canvas = new Canvas(new Size(3, 3));
    canvas.paste(-2, -1, small.toMatrix());
    canvas.text(2, 2, "abc", Role.TEXT);
    assertThat(canvas.toMatrix()).hasToString(" │\n─╯\n  a\n");
  }
}
