package io.gridcade.arcade.play;

import java.util.function.Consumer;

/** The help that a player can ask for by name, on a screen or line by line. */
public final class Assistance {
  private Assistance() {}

  /**
   * Gives help, and returns what to say now. What takes thought is said later, through a callback.
   */
  public static String give(String action, ActiveGame<?> sitting, Consumer<String> later) {
    boolean wasFlying = sitting.coach.isFlying();
    sitting.coach.land();
    // Redoing is no help of its own: it can only follow an undo.
    boolean helps =
        switch (action) {
          case "hint", "autopilot" -> !sitting.isOver();
          case "undo" -> !sitting.match.past().isEmpty();
          default -> false;
        };
    if (helps) {
      sitting.autosaver.noteHelp();
    }
    switch (action) {
      case "undo" -> {
        return sitting.match.undo() ? "" : "Nothing to undo";
      }
      case "redo" -> {
        return sitting.match.redo() ? "" : "Nothing to redo";
      }
      case "rescue" -> sitting.coach.findSolvable(turns -> later.accept(rewind(sitting, turns)));
      case "hint" -> {
        // A hint is for one moment, so the clock waits for it.
        sitting.match.pause();
        sitting.coach.askHint(sitting.seat(), later);
      }
      default -> {
        if (!wasFlying && !sitting.isOver()) {
          sitting.coach.fly(sitting.ownSeats());
          sitting.match.resume();
        }
      }
    }
    return "";
  }

  private static String rewind(ActiveGame<?> sitting, int turns) {
    if (turns <= 0) {
      return turns == 0
          ? "This position can still be solved"
          : "No earlier position is known to be solvable";
    }
    sitting.autosaver.noteHelp();
    for (int turn = 0; turn < turns; turn++) {
      sitting.match.undo();
    }
    return "Went back " + turns + (turns == 1 ? " move" : " moves");
  }
}
