package io.gridcade.ui.screens;

import io.gridcade.api.Canvas;
import io.gridcade.api.Judge;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.arcade.play.ActiveGame;
import io.gridcade.ui.Bars;
import io.gridcade.ui.KeyMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Draws what surrounds every game: its status line, its banners and its keys. */
record PlayPainter<S>(ActiveGame<S> sitting, KeyMap keys, Canvas canvas) {
  void paint(Scene scene, long best, String notice) {
    S state = sitting.match.state();
    canvas.paste(0, Bars.TOP, sitting.view.draw(state, scene));
    boolean running = sitting.match.status() instanceof Status.Running;
    boolean paused = running && sitting.match.isPaused();
    Bars.bar(canvas, sitting.game().title(), facts(best), tag(paused));
    String advice = sitting.view.advice(state);
    if (sitting.match.status() instanceof Status.Over over) {
      ending(over, best);
      advice = "{choose} play again";
    } else if (sitting.has(Trait.REAL_TIME)
        && !sitting.has(Trait.SANDBOX)
        && (paused || !advice.isEmpty())) {
      Bars.banner(
          canvas,
          paused ? "Paused: " + keys.label("pause") + " or a direction goes on" : advice,
          Role.SELECTED);
      advice = "";
    }
    if (sitting.view.isTyping()) {
      Bars.footer(canvas, keys, advice, "", notice);
    } else {
      String pause = running ? (paused ? "{pause} go on  " : "{pause} pause  ") : "";
      Bars.footer(
          canvas,
          keys,
          pause + advice + assistance(),
          advice.contains("{back}") ? "{help} help" : "{back} menu  {help} help",
          notice);
    }
  }

  private List<String> facts(long best) {
    List<String> facts = new ArrayList<>(sitting.view.facts(sitting.match.state()));
    sitting.coach.outlook().ifPresent(outlook -> facts.add(outlook.text()));
    if (!sitting.has(Trait.SANDBOX)) {
      facts.add(sitting.isContest() ? sitting.standing() : "Best " + best);
    }
    if (sitting.autosaver.isAssisted() && !sitting.has(Trait.SANDBOX)) {
      facts.add("Unranked");
    }
    if (!sitting.opening.daily().isEmpty()) {
      facts.add("Daily");
    }
    return facts;
  }

  private String tag(boolean paused) {
    Optional<Long> seconds = sitting.secondsBusy();
    if (seconds.isPresent()) {
      return "Working " + seconds.get() + " s: " + keys.label("back") + " stops";
    }
    return paused ? "PAUSED" : sitting.coach.isFlying() && !sitting.isOver() ? "AUTOPILOT" : "";
  }

  private String assistance() {
    boolean lost =
        sitting
                .coach
                .outlook()
                .filter(outlook -> outlook.verdict() == Judge.Verdict.LOST)
                .isPresent()
            && !sitting.match.past().isEmpty();
    String undo = sitting.has(Trait.UNDO) && !sitting.has(Trait.SANDBOX) ? "  {undo} undo" : "";
    return (lost ? "  {rescue} rewind" : "") + undo + offer("hint") + offer("autopilot");
  }

  private String offer(String action) {
    return keys.labels(action).isEmpty() || sitting.isOver() ? "" : "  {" + action + "} " + action;
  }

  private void ending(Status.Over over, long best) {
    if (!sitting.has(Trait.REAL_TIME)) {
      // The last position of a game of turns is worth seeing whole.
      Bars.banner(canvas, over.summary(), Role.SELECTED);
      return;
    }
    boolean won = !Collections.disjoint(over.winners(), sitting.ownSeats());
    long score = sitting.score();
    String result =
        sitting.isContest()
            ? sitting.standing()
            : "Score "
                + score
                + (score == best && score > 0 && !sitting.autosaver.isAssisted()
                    ? ", a new best"
                    : "   Best " + best);
    Bars.dialog(
        canvas,
        keys,
        won && !sitting.isContest() ? "You win" : "Game over",
        won ? Role.GOOD : Role.BAD,
        List.of(over.summary(), result),
        "{choose} play again  {back} menu");
  }
}
