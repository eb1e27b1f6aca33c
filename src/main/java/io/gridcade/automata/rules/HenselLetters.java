package io.gridcade.automata.rules;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;

/**
 * Hensel's letters for the shapes that living neighbours can make. A neighbourhood is eight bits,
 * clockwise from north.
 */
final class HenselLetters {
  /** For one to four neighbours, each letter and the places of one neighbourhood of its shape. */
  private static final ImmutableList<String> SHAPES =
      ImmutableList.of(
          "c1 e0",
          "c13 e02 a01 i04 k03 n15",
          "c135 e024 a012 i017 k025 n013 j016 q015 r014 y035",
          "c1357 e0246 a0123 i0134 k0257 n0157 j0256 q0125 r0124 y0135 t0345 w0156 z0145");

  private static final char[] LETTERS = new char[256];

  static {
    for (String shapes : SHAPES) {
      for (String shape : Splitter.on(' ').split(shapes)) {
        int ring = 0;
        for (int i = 1; i < shape.length(); i++) {
          ring |= 1 << (shape.charAt(i) - '0');
        }
        name(ring, shape.charAt(0));
        // Mirrored about the line from north to south.
        name(turned(Integer.reverse(ring) >>> 24, 1), shape.charAt(0));
      }
    }
  }

  private HenselLetters() {}

  private static void name(int ring, char letter) {
    for (int eighths = 0; eighths < 8; eighths += 2) {
      LETTERS[turned(ring, eighths)] = letter;
      // Five to seven neighbours are named after the shape of the dead ones.
      if (Integer.bitCount(ring) < 4) {
        LETTERS[turned(ring, eighths) ^ 0xff] = letter;
      }
    }
  }

  private static int turned(int ring, int eighths) {
    return ((ring << eighths) | (ring >>> (8 - eighths))) & 0xff;
  }

  /** Returns a neighbourhood's letter, or NUL if it is empty or full. */
  static char letter(int ring) {
    return LETTERS[ring];
  }
}
