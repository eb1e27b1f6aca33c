package io.gridcade.ui;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Control;
import io.gridcade.api.Direction;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Setup;
import io.gridcade.api.Trait;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.settings.KeyNames;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.core.resources.Bundled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which key does what, on one screen. */
public final class KeyMap {
  private static final ImmutableList<Control> IN_MENUS =
      ImmutableList.of(
          new Control("up", "up"),
          new Control("down", "down"),
          new Control("left", "left"),
          new Control("right", "right"),
          new Control("choose", "choose"),
          new Control("help", "help"),
          new Control("back", "back to the menu"),
          new Control("quit", "leave"));

  private final Map<String, String> actionByKey = new HashMap<>();
  private final Map<String, List<String>> keysByAction = new HashMap<>();
  private final Map<String, List<String>> labelsByAction = new HashMap<>();
  private final Set<String> chosenKeys = new HashSet<>();
  private final List<Control> controls = new ArrayList<>();

  private @Nullable Footer footer;

  private record Footer(String left, String right, Matrix line) {}

  private KeyMap() {}

  public static KeyMap forMenus(Settings settings) {
    KeyMap map = new KeyMap();
    map.bind(settings, "keys.", IN_MENUS);
    return map;
  }

  /**
   * Returns a game's keys. Of two actions with one key, the player's own choice has it, or else the
   * one bound later here.
   */
  public static KeyMap forGame(Settings settings, GameProvider<?> game, Setup setup) {
    KeyMap map = forMenus(settings);
    map.bind(
        settings,
        "keys.",
        List.of(new Control("restart", "new game"), new Control("prompt", "type a move")));
    if (game.traits().contains(Trait.REAL_TIME)) {
      map.bind(settings, "keys.", List.of(new Control("pause", "pause or go on")));
    }
    if (game.traits().contains(Trait.UNDO)) {
      map.bind(
          settings, "keys.", List.of(new Control("undo", "undo"), new Control("redo", "redo")));
    } else {
      map.bind(settings, "keys.", List.of(new Control("undo", "back to the last game")));
    }
    if (Bundled.coach(game).isPresent()) {
      map.bind(
          settings,
          "keys.",
          List.of(new Control("hint", "hint"), new Control("autopilot", "autopilot")));
    }
    if (game.judge(setup).isPresent()) {
      map.bind(settings, "keys.", List.of(new Control("rescue", "rewind to solvable")));
    }
    map.bind(settings, game.id() + ".keys.", game.controls());
    return map;
  }

  /** Returns the keys for a game that others play too, which has no pause, undo or coach. */
  public static KeyMap forRooms(Settings settings, GameProvider<?> game) {
    KeyMap map = forMenus(settings);
    map.bind(settings, game.id() + ".keys.", game.controls());
    return map;
  }

  public static KeyMap forReplays(Settings settings) {
    KeyMap map = forMenus(settings);
    map.bind(settings, "keys.", List.of(new Control("pause", "pause or go on")));
    map.bind(
        settings,
        "replay.keys.",
        List.of(
            new Control("earlier", "a tenth back"),
            new Control("later", "a tenth on"),
            new Control("first", "to the start"),
            new Control("last", "to the end")));
    return map;
  }

  private void bind(Settings settings, String prefix, List<Control> more) {
    for (Control control : more) {
      List<String> keys =
          Splitter.on(' ')
              .omitEmptyStrings()
              .splitToList(Ascii.toLowerCase(settings.get(prefix + control.action())));
      keysByAction.put(control.action(), keys);
      controls.add(control);
      for (String key : keys) {
        if (!settings.isDefault(prefix + control.action())) {
          chosenKeys.add(key);
          actionByKey.put(key, control.action());
        } else if (!chosenKeys.contains(key)) {
          actionByKey.put(key, control.action());
        }
      }
    }
  }

  public Input.Key resolve(Input.Key key) {
    return new Input.Key(key.name(), actionByKey.getOrDefault(KeyNames.fold(key.name()), ""));
  }

  public ImmutableList<Control> controls() {
    return ImmutableList.copyOf(controls);
  }

  /** Returns the keys that do an action, as a player would name them. */
  public List<String> labels(String action) {
    return labelsByAction.computeIfAbsent(action, this::findLabels);
  }

  private List<String> findLabels(String action) {
    List<String> labels = new ArrayList<>();
    for (String key : keysByAction.getOrDefault(action, List.of())) {
      if (action.equals(actionByKey.get(key))) {
        labels.add(display(key));
      }
    }
    return labels;
  }

  /** Returns a place with a button for every action that a swipe does not do. */
  public PageState pageState(String link) {
    ImmutableMap.Builder<String, String> buttons = ImmutableMap.builder();
    for (Control control : controls) {
      String action = control.action();
      if (Direction.named(action).isEmpty() && !action.equals("quit")) {
        keysByAction.getOrDefault(action, List.of()).stream()
            .filter(key -> action.equals(actionByKey.get(key)))
            .findFirst()
            .ifPresent(key -> buttons.put(key, action.replace('-', ' ')));
      }
    }
    return new PageState(link, buttons.buildKeepingLast());
  }

  /** Returns {@link Bars#keyLine}, which is as a rule the same as in the last frame. */
  Matrix footer(String left, String right, int width) {
    if (footer == null
        || !footer.left.equals(left)
        || !footer.right.equals(right)
        || footer.line.size().width() != width) {
      footer = new Footer(left, right, Bars.keyLine(this, left, right, width));
    }
    return footer.line;
  }

  public String label(String action) {
    List<String> labels = labels(action);
    return labels.isEmpty() ? "(no key)" : labels.get(0);
  }

  private static String display(String key) {
    return switch (key) {
      case "up" -> "↑";
      case "down" -> "↓";
      case "left" -> "←";
      case "right" -> "→";
      default -> key.length() == 1 ? key : Ascii.toUpperCase(key.charAt(0)) + key.substring(1);
    };
  }
}
