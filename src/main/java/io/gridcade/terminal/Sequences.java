package io.gridcade.terminal;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.gridcade.api.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the control sequences of a terminal's keyboard and mouse mean. */
public final class Sequences {
  private static final int DRAG = 32;
  private static final int WHEEL = 64;
  private static final int FURTHER_BUTTONS = 128;

  private Sequences() {}

  /** Returns the input that a sequence stands for. Modifiers are ignored. */
  static Optional<Input> meaning(String parameters, char last) {
    if (parameters.startsWith("<")) {
      return last == 'M' || last == 'm'
          ? sgrMouse(parameters.substring(1), last == 'm')
          : Optional.empty();
    }
    int semicolon = parameters.indexOf(';');
    String first = semicolon < 0 ? parameters : parameters.substring(0, semicolon);
    String name =
        last == '~'
            ? numberedKey(first)
            : first.isEmpty() || first.equals("1") ? letteredKey(last) : "";
    return name.isEmpty() ? Optional.empty() : Optional.of(Input.Key.named(name));
  }

  private static String letteredKey(char letter) {
    return switch (letter) {
      case 'A' -> "up";
      case 'B' -> "down";
      case 'C' -> "right";
      case 'D' -> "left";
      case 'H' -> "home";
      case 'F' -> "end";
      case 'M' -> "enter";
      default -> "";
    };
  }

  private static String numberedKey(String number) {
    return switch (number) {
      case "1", "7" -> "home";
      case "4", "8" -> "end";
      case "3" -> "delete";
      case "5" -> "pgup";
      case "6" -> "pgdn";
      default -> "";
    };
  }

  private static Optional<Input> sgrMouse(String parameters, boolean released) {
    List<Integer> numbers = new ArrayList<>();
    for (String part : Splitter.on(';').split(parameters)) {
      Integer number = Ints.tryParse(part);
      if (number == null) {
        return Optional.empty();
      }
      numbers.add(number);
    }
    return numbers.size() == 3
        ? mouse(numbers.get(0), numbers.get(1), numbers.get(2), released)
        : Optional.empty();
  }

  /** Returns a mouse report, whose column and row count from 1. */
  static Optional<Input> mouse(int buttons, int column, int row, boolean released) {
    Input.Gesture gesture;
    if (buttons >= FURTHER_BUTTONS
        || column < 1
        || row < 1
        || (buttons & (WHEEL | 2)) == (WHEEL | 2)) {
      return Optional.empty();
    }
    if ((buttons & WHEEL) != 0) {
      gesture = (buttons & 1) == 0 ? Input.Gesture.WHEEL_UP : Input.Gesture.WHEEL_DOWN;
    } else if (released || (buttons & 3) == 3) {
      gesture = Input.Gesture.RELEASE;
    } else {
      gesture = (buttons & DRAG) == 0 ? Input.Gesture.PRESS : Input.Gesture.DRAG;
    }
    return Optional.of(new Input.Mouse(gesture, column - 1, row - 1));
  }

  /** Returns the name of the key that sends a character. */
  public static String keyName(char character) {
    return switch (character) {
      case '\r', '\n' -> "enter";
      case '\t' -> "tab";
      case ' ' -> "space";
      case '\b', 0x7f -> "backspace";
      default -> character < ' ' ? "ctrl-" + (char) (character + 0x60) : String.valueOf(character);
    };
  }
}
