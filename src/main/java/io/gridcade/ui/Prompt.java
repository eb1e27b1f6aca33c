package io.gridcade.ui;

import com.google.common.primitives.Ints;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Role;
import io.gridcade.api.Size;
import io.gridcade.core.text.Columns;
import java.util.Optional;
import java.util.function.Consumer;

/** A line being typed at the bottom of the window. */
public record Prompt(String label, String text, int caret) {
  private static final int LONGEST = 1000;

  public static Prompt of(String label, String text) {
    return new Prompt(label, text, text.length());
  }

  public static Prompt empty(String label) {
    return new Prompt(label, "", 0);
  }

  /** Returns the prompt after an input, or nothing if that closed it. */
  public Optional<Prompt> handle(Input input, Consumer<String> onEnter) {
    if (input instanceof Input.Paste paste) {
      return Optional.of(insert(paste.text().strip().lines().findFirst().orElse("")));
    }
    if (!(input instanceof Input.Key key)) {
      return Optional.of(this);
    }
    if (key.name().equals("enter") && !text.isBlank()) {
      onEnter.accept(text.strip());
    }
    return switch (key.name()) {
      case "enter", "esc" -> Optional.empty();
      case "backspace" -> text.isEmpty() ? Optional.empty() : Optional.of(cut(caret - 1, caret));
      case "delete" -> Optional.of(cut(caret, caret + 1));
      case "ctrl-u" -> Optional.of(cut(0, caret));
      case "ctrl-w" -> Optional.of(cut(text.lastIndexOf(' ', caret - 2) + 1, caret));
      case "left" -> Optional.of(at(caret - 1));
      case "right" -> Optional.of(at(caret + 1));
      case "home", "ctrl-a" -> Optional.of(at(0));
      case "end", "ctrl-e" -> Optional.of(at(text.length()));
      default -> Optional.of(insert(key.typed()));
    };
  }

  private Prompt at(int place) {
    return new Prompt(label, text, Ints.constrainToRange(place, 0, text.length()));
  }

  private Prompt cut(int from, int to) {
    return new Prompt(
        label, text.substring(0, at(from).caret) + text.substring(at(to).caret), at(from).caret);
  }

  private Prompt insert(String more) {
    return text.length() + more.length() > LONGEST
        ? this
        : new Prompt(
            label, text.substring(0, caret) + more + text.substring(caret), caret + more.length());
  }

  public void draw(Canvas canvas) {
    int width = canvas.size().width();
    int y = canvas.size().height() - 1;
    int before = Canvas.width(text.substring(0, caret));
    int scroll = Math.max(0, label.length() + before + 1 - width);
    canvas.fill(0, y, new Size(width, 1), ' ', Role.TEXT);
    int x = canvas.text(-scroll, y, label, Role.ACCENT);
    canvas.text(x, y, text, Role.TEXT);
    canvas.invert(
        x + before,
        y,
        caret == text.length()
            ? 1
            : Canvas.width(text.substring(caret, Columns.characterEnd(text, caret))));
  }
}
