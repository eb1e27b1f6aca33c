package io.gridcade.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CanvasTest {
  @Test
  void textCannotBecomeAnEscapeSequenceOrChangeWidth() {
    Canvas canvas = new Canvas(new Size(16, 1));
    canvas.text(0, 0, "\033[2J\n\u009b\u202e漢😀e\u0301é", Role.TEXT);
    assertThat(canvas.toMatrix()).hasToString("?[2J???漢?e\u0301é\n");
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

  @Test
  void aWideCharacterTakesTwoCellsAndAMarkNone() {
    Canvas canvas = new Canvas(new Size(12, 1));
    assertThat(canvas.text(0, 0, "山e\u0301राम|", Role.TEXT))
        .isEqualTo(7)
        .isEqualTo(Canvas.width("山e\u0301राम|"));
    assertThat(canvas.toMatrix()).hasToString("山e\u0301राम|\n");
    assertThat(canvas.toMatrix().glyph(6, 0)).isEqualTo('|');
  }

  @Test
  void halfAWideCharacterIsBlank() {
    Canvas canvas = new Canvas(new Size(7, 1));
    canvas.text(-1, 0, "山田太郎山", Role.TEXT);
    canvas.put(4, 0, 'x', Role.TEXT);
    Canvas cropped = new Canvas(new Size(6, 1));
    cropped.paste(0, 0, canvas.toMatrix());
    assertThat(canvas.toMatrix()).hasToString(" 田 x郎\n");
    assertThat(cropped.toMatrix()).hasToString(" 田 x\n");
  }

  @Test
  void picturesDifferWhereTheirWideCharactersDo() {
    Canvas canvas = new Canvas(new Size(4, 1));
    canvas.text(0, 0, "山田", Role.TEXT);
    Matrix before = canvas.toMatrix();
    canvas.text(2, 0, "口", Role.TEXT);
    assertThat(canvas.toMatrix()).isNotEqualTo(before);
    assertThat(canvas.toMatrix().nextDifference(before, 0, 0)).isEqualTo(2);
  }
}
