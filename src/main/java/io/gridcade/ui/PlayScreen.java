package io.gridcade.ui;

import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Move;
import io.gridcade.api.Reaction;
import io.gridcade.api.Rng;
import io.gridcade.api.Scene;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.match.Task;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A game being played. It handles the keys that all games share, and gives the rest to the view.
 */
final class PlayScreen<S> implements Screen {
  private static final Duration SANDBOX_FRAME_GAP = Duration.ofMillis(34);

  private final Session session;
  private final KeyMap keys;
  private final HeldKeys heldKeys = new HeldKeys();
  private Sitting<S> sitting;
  private Task subscription;
  private Task workClock = Task.NONE;
  private @Nullable Prompt prompt;

  PlayScreen(Session session, Sitting<S> sitting) {
    this.session = session;
    this.sitting = sitting;
    this.keys = KeyMap.forGame(session.player().settings(), sitting.game());
    this.subscription = sitting.match.listen(this::matchChanged);
  }

  @Override
  public Matrix draw(Size size) {
    PlayPainter<S> painter = new PlayPainter<>(sitting, keys, new Canvas(size));
    if (!sitting.fits(size)) {
      return painter.tooSmall();
    }
    painter.game(
        scene(), session.player().best(sitting.table(), sitting.score()), session.notice());
    if (prompt != null) {
      prompt.draw(painter.canvas());
    }
    return painter.canvas().toMatrix();
  }

  @Override
  public void handle(Input input) {
    if (prompt != null) {
      prompt = prompt.handle(input, this::enter).orElse(null);
    } else if (input instanceof Input.Key key) {
      press(sitting.view.isTyping() ? key : keys.resolve(key));
    } else if (input instanceof Input.Mouse mouse) {
      react(Chrome.inside(mouse));
    } else {
      react(input);
    }
  }

  private void press(Input.Key key) {
    boolean held = heldKeys.isLeftOver(key.name(), session.arcade().loop().now());
    switch (key.action()) {
      case "quit" -> session.pop();
      case "back" -> back(key);
      case "help" -> session.push(HelpScreen.forGame(session, sitting.game(), keys));
      case "pause" -> togglePause();
      case "prompt" -> openPrompt();
      case "undo" -> session.tell(sitting.match.undo() ? "" : "Nothing to undo");
      case "redo" -> session.tell(sitting.match.redo() ? "" : "Nothing to redo");
      default -> {
        if (held) {
          return;
        }
        if (key.action().equals("restart") || (key.action().equals("choose") && isOver())) {
          begin(sitting.setup.withSeed(new Rng(sitting.setup.seed()).next().bits()));
        } else {
          react(key);
        }
      }
    }
  }

  private void back(Input.Key key) {
    if (sitting.secondsBusy().isPresent()) {
      sitting.match.interrupt();
      session.tell("Stopped");
      return;
    }
    View<S> before = sitting.view;
    react(key);
    if (sitting.view.equals(before)) {
      if (!isOver() && !sitting.isUntouched()) {
        session.player().putAside().put(sitting.game().id(), sitting);
      }
      session.toMenu();
    }
  }

  private void togglePause() {
    if (sitting.match.isPaused()) {
      sitting.match.resume();
    } else if (sitting.match.status() instanceof Status.Running) {
      sitting.match.pause();
    }
    pauseIfCramped();
  }

  private void openPrompt() {
    hidden();
    prompt = Prompt.empty(":");
  }

  private void enter(String line) {
    prompt = null;
    if (!FileCommands.handle(line, session, sitting.match)) {
      play(new Move(0, line));
    }
  }

  private void react(Input input) {
    if (sitting.fits(session.size())) {
      Reaction<S> reaction = sitting.view.react(sitting.match.state(), scene(), input);
      sitting.view = reaction.view();
      reaction.move().ifPresent(this::play);
    }
  }

  private void play(Move move) {
    if (isOver()) {
      return;
    }
    sitting.match.submit(move, session::tell);
    if (!sitting.has(Trait.SANDBOX) && session.notice().isEmpty()) {
      sitting.match.resume();
    }
  }

  private void begin(Setup setup) {
    Sitting<S> fresh =
        Sitting.begin(
            sitting.game(),
            setup.withWindow(Chrome.inside(session.size())),
            session.arcade().loop());
    closed();
    sitting = fresh;
    subscription = fresh.match.listen(this::matchChanged);
    pauseIfCramped();
  }

  private void matchChanged() {
    heldKeys.note(isOver() && sitting.has(Trait.REAL_TIME), session.arcade().loop().now());
    sitting.match.failure().ifPresent(session::abandon);
    sitting.match.complaint().ifPresent(session::tell);
    showWork();
  }

  /** Redraws, and goes on doing so while slow work has a time to show. */
  private void showWork() {
    session.redraw();
    workClock.cancel();
    if (sitting.match.busyFor().isPresent()) {
      workClock = session.arcade().loop().after(Sitting.NOTICEABLE, this::showWork);
    }
  }

  private boolean isOver() {
    return sitting.match.status() instanceof Status.Over;
  }

  private Scene scene() {
    return new Scene(Chrome.inside(session.size()), 0);
  }

  private void pauseIfCramped() {
    if (!sitting.fits(session.size())) {
      sitting.match.pause();
    }
  }

  @Override
  public void shown() {
    if (sitting.isUntouched() && !sitting.setup.window().equals(Chrome.inside(session.size()))) {
      begin(sitting.setup);
    }
    pauseIfCramped();
  }

  @Override
  public void hidden() {
    sitting.match.pause();
  }

  @Override
  public void closed() {
    subscription.cancel();
    workClock.cancel();
    sitting.match.interrupt();
  }

  @Override
  public Duration frameGap() {
    return sitting.has(Trait.SANDBOX) ? SANDBOX_FRAME_GAP : USUAL_FRAME_GAP;
  }
}
