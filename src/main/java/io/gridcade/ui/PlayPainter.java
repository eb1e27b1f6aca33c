package io.gridcade.ui;

import io.gridcade.api.Canvas;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import java.util.ArrayList;
import java.util.List;

/** Draws what surrounds every game: its status line, its banners and its keys. */
record PlayPainter<S>(Sitting<S> sitting, KeyMap keys, Canvas canvas) {
  Matrix tooSmall() {
    Size needed = Chrome.around(sitting.view.minimumSize(sitting.match.state()));
    Size size = canvas.size();
    List<String> lines =
        Paragraphs.wrap(
            "Needs " + needed + ".\nThis window is " + size + ".\nEnlarge it to play on.",
            size.width());
    if (lines.size() > size.height()) {
      lines = Paragraphs.wrap(needed.toString(), size.width());
    }
    for (int i = 0; i < lines.size(); i++) {
      canvas.centred(
          Math.max(0, size.height() - lines.size()) / 2 + i,
          lines.get(i),
          i == 0 ? Role.WARNING : Role.TEXT);
    }
    return canvas.toMatrix();
  }

  void game(Scene scene, long best, String notice) {
    S state = sitting.match.state();
    canvas.paste(0, Chrome.TOP, sitting.view.draw(state, scene));
    List<String> facts = new ArrayList<>(sitting.view.facts(state));
    if (!sitting.has(Trait.SANDBOX)) {
      facts.add("Best " + best);
    }
    boolean paused = sitting.match.isPaused() && sitting.match.status() instanceof Status.Running;
    Chrome.bar(
        canvas,
        sitting.game().title(),
        facts,
        sitting
            .secondsBusy()
            .map(seconds -> "Working " + seconds + " s: " + keys.label("back") + " stops")
            .orElse(paused ? "PAUSED" : ""));
    String advice = sitting.view.advice(state);
    if (sitting.match.status() instanceof Status.Over over) {
      ending(over, best);
      advice = "{choose} play again";
    } else if (sitting.has(Trait.REAL_TIME)
        && !sitting.has(Trait.SANDBOX)
        && (paused || !advice.isEmpty())) {
      Chrome.banner(
          canvas,
          paused ? "Paused: " + keys.label("pause") + " or a direction goes on" : advice,
          Role.SELECTED);
      advice = "";
    }
    String pause =
        sitting.match.status() instanceof Status.Running
            ? (paused ? "{pause} go on  " : "{pause} pause  ")
            : "";
    if (sitting.view.isTyping()) {
      Chrome.footer(canvas, keys, advice, "", notice);
    } else {
      Chrome.footer(
          canvas,
          keys,
          pause + advice,
          advice.contains("{back}") ? "{help} help" : "{back} menu  {help} help",
          notice);
    }
  }

  private void ending(Status.Over over, long best) {
    boolean won = over.winners().contains(0);
    long score = sitting.score();
    String result =
        "Score " + score + (score == best && score > 0 ? ", your best" : "   Best " + best);
    Chrome.dialog(
        canvas,
        keys,
        won ? "You win" : "Game over",
        won ? Role.GOOD : Role.BAD,
        List.of(over.summary(), result),
        "{choose} play again  {back} menu");
  }
}
