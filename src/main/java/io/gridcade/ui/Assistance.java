package io.gridcade.ui;

import java.util.function.Consumer;

/** The help that a player can ask for by name, on a screen or line by line. */
final class Assistance {
  private Assistance() {}

  /**
   * Gives help, and returns what to say now. What takes thought is said later, through a callback.
   */
  static String give(String action, Sitting<?> sitting, Consumer<String> later) {
    boolean wasFlying = sitting.coach.isFlying();
    sitting.coach.land();
    boolean helps =
        (action.equals("hint") || action.equals("autopilot"))
            ? !sitting.isOver()
            : !sitting.match.past().isEmpty();
    if (helps) {
      sitting.keeper.noteHelp();
    }
    switch (action) {
      case "undo" -> {
        return sitting.match.undo() ? "" : "Nothing to undo";
      }
      case "redo" -> {
        return sitting.match.redo() ? "" : "Nothing to redo";
      }
      case "rescue" ->
          sitting.coach.rewind(
              turns ->
                  later.accept(
                      turns == 0
                          ? "No earlier position is known to be solvable"
                          : "Went back " + turns + (turns == 1 ? " move" : " moves")));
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
}
