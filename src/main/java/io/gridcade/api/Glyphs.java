package io.gridcade.api;

/** Knows which characters take exactly one column, left to right, in any terminal. */
final class Glyphs {
  /** First and last of each safe range. Wide scripts, emoji and combining marks lie between. */
  private static final String RANGES =
      " ~\u00a1\u00ac\u00ae\u02ff\u0370\u0482\u048a\u0556\u0561\u0587\u10a0\u10ff\u1e00\u1fff"
          + "\u2010\u2027\u2030\u205e\u2070\u20bf\u2100\u22ff\u2500\u25fc\u2605\u2606\u2660\u2667\u2713\u2718\u2800\u28ff";

  private Glyphs() {}

  static boolean isNarrow(char glyph) {
    for (int i = 0; i < RANGES.length() && glyph >= RANGES.charAt(i); i += 2) {
      if (glyph <= RANGES.charAt(i + 1)) {
        return true;
      }
    }
    return false;
  }
}
