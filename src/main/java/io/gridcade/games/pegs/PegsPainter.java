package io.gridcade.games.pegs;

import io.gridcade.api.Canvas;
import io.gridcade.api.Role;

/** Draws holes, and marks that tell them apart by shape as well as colour. */
record PegsPainter(Canvas canvas, PegsLayout layout, boolean classic) {
  void hole(int hole, boolean hasPeg, Role role) {
    int x = layout.x(hole);
    int y = layout.y(hole);
    String name = PegBoard.name(hole);
    if (layout.isLarge()) {
      canvas.text(x - 2, y, hasPeg ? "⣴⣿⣿⣦" : "⡔⠉⠉⢢", role);
      canvas.text(x - 2, y + 1, hasPeg ? "⠻⣿⣿⠟" : "⠣⣀⣀⠜", role);
      canvas.text(x - name.length(), y + 2, name, Role.DIM);
    } else {
      canvas.text(x - name.length(), y, name, classic ? Role.TEXT : Role.DIM);
      canvas.put(
          x,
          y,
          classic ? (hasPeg ? '0' : '-') : (hasPeg ? '●' : '·'),
          classic ? (hasPeg ? Role.BLUE : Role.RED) : role);
    }
  }

  /** Puts a pair of characters either side of a hole. */
  void mark(int hole, String pair, Role role) {
    int x = layout.x(hole);
    for (int row = 0; row < (layout.isLarge() ? 2 : 1); row++) {
      canvas.put(
          x - (layout.isLarge() ? 3 : 1 + PegBoard.name(hole).length()),
          layout.y(hole) + row,
          pair.charAt(0),
          role);
      canvas.put(x + (layout.isLarge() ? 2 : 1), layout.y(hole) + row, pair.charAt(1), role);
    }
  }
}
