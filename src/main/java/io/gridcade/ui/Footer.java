package io.gridcade.ui;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * The bottom line's hints, such as <code>{pause} pause</code> with two spaces between, as a picture
 * and as buttons. On a touch screen the picture has only what is no button.
 */
record Footer(String left, String right, Matrix line, ImmutableMap<String, String> buttons) {
  private static final String GAP = "  ";
  private static final String HELP = "{help} help";
  private static final CharMatcher BRACES = CharMatcher.anyOf("{}");

  static Footer of(KeyMap keys, String left, String right, int width) {
    ImmutableMap.Builder<String, String> buttons = ImmutableMap.builder();
    List<String> gestures = new ArrayList<>();
    for (String hint :
        Splitter.on(GAP).omitEmptyStrings().split(right.replace(HELP, "") + GAP + left)) {
      List<String> parts = Splitter.on(BRACES).trimResults().splitToList(hint);
      String words = parts.get(parts.size() - 1);
      if (parts.size() > 1 && Direction.named(parts.get(1)).isPresent()) {
        gestures.add("Swipe: " + words);
      } else if (hint.startsWith("Enter ") || hint.startsWith("Tab ") || hint.startsWith("Esc ")) {
        buttons.put(
            Ascii.toLowerCase(hint.substring(0, hint.indexOf(' '))),
            hint.substring(hint.indexOf(' ') + 1));
      } else if (words.startsWith("or ")) {
        gestures.add("Tap to play");
      } else if (parts.size() == 1) {
        gestures.add(hint);
      } else {
        for (int i = 1; i < parts.size(); i += 2) {
          String label = parts.size() == 3 ? words : parts.get(i).replace('-', ' ');
          keys.keyFor(Ascii.toLowerCase(parts.get(i))).ifPresent(key -> buttons.put(key, label));
        }
      }
    }
    if (right.contains(HELP)) {
      keys.keyFor("help").ifPresent(key -> buttons.put(key, "help"));
    }
    keys.keyFor("restart").ifPresent(key -> buttons.put(key, "new"));
    keys.keyFor("prompt").ifPresent(key -> buttons.put(key, "type"));
    Canvas line = new Canvas(new Size(width, 1));
    Matrix corner = draw(keys, keys.isTouch() ? "" : right, width - 2);
    int start = width - 1 - corner.size().width();
    line.paste(start, 0, corner);
    line.paste(
        1,
        0,
        draw(keys, keys.isTouch() ? String.join(GAP, gestures) : left, start - 1 - GAP.length()));
    return new Footer(left, right, line.toMatrix(), buttons.buildKeepingLast());
  }

  /** Draws as many hints as fit. */
  private static Matrix draw(KeyMap keys, String hints, int room) {
    Canvas line = new Canvas(new Size(room, 1));
    int width = 0;
    for (String hint : Splitter.on(GAP).omitEmptyStrings().split(hints)) {
      int x = width == 0 ? 0 : width + GAP.length();
      boolean isAction = false;
      for (String part : Splitter.on(BRACES).split(hint)) {
        x = line.text(x, 0, isAction ? keys.label(part) : part, isAction ? Role.ACCENT : Role.DIM);
        isAction = !isAction;
      }
      if (x > room) {
        break;
      }
      width = x;
    }
    Canvas fitted = new Canvas(new Size(width, 1));
    fitted.paste(0, 0, line.toMatrix());
    return fitted.toMatrix();
  }
}
