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
record PlayPainter<S>(ActiveGame<S> game, KeyMap keys, Canvas canvas) {
  void paint(Scene scene, String notice) {
    long best = game.best();
    S state = game.state();
    canvas.paste(0, Bars.TOP, game.view().draw(state, scene));
    boolean running = game.status() instanceof Status.Running;
    boolean paused = running && game.match().isPaused();
    Bars.bar(canvas, game.game().title(), facts(best), tag(paused));
    String advice = game.view().advice(state);
    if (game.status() instanceof Status.Over over) {
      ending(over, best);
      advice = "{choose} play again";
    } else if (game.has(Trait.REAL_TIME)
        && !game.has(Trait.SANDBOX)
        && (paused || !advice.isEmpty())) {
      Bars.banner(
          canvas,
          paused ? "Paused: " + keys.label("pause") + " or a direction goes on" : advice,
          Role.SELECTED);
      advice = "";
    }
    if (game.view().isTyping()) {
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
    List<String> facts = new ArrayList<>(game.view().facts(game.state()));
    game.outlook().ifPresent(outlook -> facts.add(outlook.text()));
    if (!game.has(Trait.SANDBOX)) {
      facts.add(game.isContest() ? game.standing() : "Best " + best);
    }
    if (game.isAssisted() && !game.has(Trait.SANDBOX)) {
      facts.add("Unranked");
    }
    if (!game.daily().isEmpty()) {
      facts.add("Daily");
    }
    return facts;
  }

  private String tag(boolean paused) {
    Optional<Long> seconds = game.secondsBusy();
    if (seconds.isPresent()) {
      return "Working " + seconds.get() + " s: " + keys.label("back") + " stops";
    }
    return paused ? "PAUSED" : game.isOnAutopilot() && !game.isOver() ? "AUTOPILOT" : "";
  }

  private String assistance() {
    boolean lost =
        game.outlook().filter(outlook -> outlook.verdict() == Judge.Verdict.LOST).isPresent()
            && game.match().canUndo();
    String undo = game.has(Trait.UNDO) && !game.has(Trait.SANDBOX) ? "  {undo} undo" : "";
    return (lost ? "  {rescue} rewind" : "") + undo + offer("hint") + offer("autopilot");
  }

  private String offer(String action) {
    return keys.labels(action).isEmpty() || game.isOver() ? "" : "  {" + action + "} " + action;
  }

  private void ending(Status.Over over, long best) {
    if (!game.has(Trait.REAL_TIME)) {
      // The last position of a game of turns is worth seeing whole.
      Bars.banner(canvas, over.summary(), Role.SELECTED);
      return;
    }
    boolean won = !Collections.disjoint(over.winners(), game.ownSeats());
    long score = game.score();
    String result =
        game.isContest()
            ? game.standing()
            : "Score "
                + score
                + (score == best && score > 0 && !game.isAssisted()
                    ? ", a new best"
                    : "   Best " + best);
    Bars.dialog(
        canvas,
        keys,
        won && !game.isContest() ? "You win" : "Game over",
        won ? Role.GOOD : Role.BAD,
        List.of(over.summary(), result),
        "{choose} play again  {back} menu");
  }
}
