package io.gridcade.ui.screens;

import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Move;
import io.gridcade.api.Reaction;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.play.ActiveGame;
import io.gridcade.arcade.play.Assistance;
import io.gridcade.arcade.play.GameSnapshot;
import io.gridcade.arcade.play.Tally;
import io.gridcade.arcade.rooms.LiveGame;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.Match;
import io.gridcade.ui.Bars;
import io.gridcade.ui.HelpScreen;
import io.gridcade.ui.KeyMap;
import io.gridcade.ui.Loading;
import io.gridcade.ui.Prompt;
import io.gridcade.ui.Screen;
import io.gridcade.ui.Session;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game being played. It handles the keys that all games share, and gives the rest to the view.
 */
public final class PlayScreen<S> implements Screen, LiveGame {
  private static final Duration SANDBOX_FRAME_GAP = Duration.ofMillis(34);

  private final Session session;
  private final KeyMap keys;
  private final HeldKeys heldKeys = new HeldKeys();
  private final Animation animation;
  private final Task listing;
  private ActiveGame<S> sitting;
  private Task workClock = Task.NONE;
  private Task restart = Task.NONE;
  private @Nullable Prompt prompt;

  /** The game that a restart put an end to, which undoing brings back. */
  private @Nullable GameSnapshot<S> givenUp;

  PlayScreen(Session session, GameSnapshot<S> opening) {
    this.session = session;
    this.animation = new Animation(session);
    this.keys = KeyMap.forGame(session.player().settings(), opening.game(), opening.setup());
    this.sitting =
        new ActiveGame<>(
            opening, session.arcade(), session.player(), new Tally(), this::matchChanged);
    animation.note(opening.timeline().tick(), Duration.ZERO);
    this.listing = session.rooms().isPresent() ? session.rooms().get().list(this) : Task.NONE;
    if (opening.isNew()) {
      sitting.match.resume();
    }
  }

  public static Screen open(Session session, GameRequest request) {
    return new Loading(
        session,
        GameSnapshot.finder(
            request, session.arcade(), session.player(), Bars.inside(session.size())),
        opening -> new PlayScreen<>(session, opening));
  }

  @Override
  public Matrix draw(Size size) {
    Canvas canvas = new Canvas(size);
    if (!sitting.fits(Bars.inside(size))) {
      return Bars.tooSmall(
          size,
          sitting.view.minimumSize(sitting.match.state()),
          sitting.opening.isNew() ? "" : "\nOr " + keys.label("restart") + " starts a new game.");
    }
    new PlayPainter<>(sitting, keys, canvas).paint(scene(), sitting.best(), session.notice());
    if (prompt != null) {
      prompt.draw(canvas);
    }
    return canvas.toMatrix();
  }

  @Override
  public void handle(Input input) {
    if (prompt != null) {
      prompt = prompt.handle(input, this::enter).orElse(null);
    } else if (input instanceof Input.Key key) {
      press(sitting.view.isTyping() ? key : keys.resolve(key));
    } else if (input instanceof Input.Mouse mouse) {
      point(Bars.inside(mouse));
    } else {
      react(input);
    }
  }

  private void point(Input.Mouse mouse) {
    if (!sitting.isOver()) {
      react(mouse);
    } else if (mouse.gesture() == Input.Gesture.PRESS) {
      press(new Input.Key("click", "choose"));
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
      case "undo" -> undo();
      case "redo", "hint", "autopilot", "rescue" ->
          session.tell(Assistance.give(key.action(), sitting, session::tell));
      default -> {
        boolean restarts =
            key.action().equals("restart") || (key.action().equals("choose") && sitting.isOver());
        if (restarts && !held) {
          begin(false);
        } else if (!sitting.isOver()) {
          react(key);
        }
      }
    }
    pauseIfCramped();
  }

  private void undo() {
    if (givenUp != null && sitting.match.past().isEmpty()) {
      sitting = sitting.followedBy(givenUp);
      sitting.autosaver.saveNow();
      givenUp = null;
    } else {
      session.tell(Assistance.give("undo", sitting, session::tell));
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
      session.toMenu();
    }
  }

  private void togglePause() {
    if (sitting.match.isPaused()) {
      sitting.match.resume();
    } else if (sitting.match.status() instanceof Status.Running) {
      sitting.match.pause();
    }
  }

  private void openPrompt() {
    hidden();
    prompt = Prompt.empty(":");
  }

  private void enter(String line) {
    prompt = null;
    if (!FileCommands.handle(line, session, sitting.match)) {
      play(new Move(sitting.seat(), line));
    }
  }

  private void react(Input input) {
    if (sitting.fits(Bars.inside(session.size()))) {
      Reaction<S> reaction = sitting.view.react(sitting.match.state(), scene(), input);
      sitting.view = reaction.view();
      reaction.move().ifPresent(this::play);
    }
  }

  private void play(Move move) {
    if (sitting.isOver()) {
      return;
    }
    sitting.coach.land();
    sitting.match.submit(move, session::tell);
    if (!sitting.has(Trait.SANDBOX) && session.notice().isEmpty()) {
      sitting.match.resume();
    }
  }

  private void begin(boolean sameSeed) {
    Supplier<GameSnapshot<S>> next =
        sitting.opening.successor(session.player(), Bars.inside(session.size()), sameSeed);
    Consumer<GameSnapshot<S>> sitDown =
        opening -> {
          if (sitting.has(Trait.UNDO) && sitting.autosaver.isUnderWay()) {
            givenUp = sitting.autosaver.snapshot();
            session.tell("A new game; " + keys.label("undo") + " brings back the last one");
          } else if (sitting.isOver()) {
            givenUp = null;
          }
          sitting = sitting.followedBy(opening);
          sitting.match.resume();
          pauseIfCramped();
        };
    restart.cancel();
    if (sitting.has(Trait.SLOW)) {
      restart =
          session
              .arcade()
              .loop()
              .offload(
                  next, sitDown, failure -> session.tell(Failures.report("Starting", failure)));
    } else {
      sitDown.accept(next.get());
    }
  }

  private void matchChanged() {
    heldKeys.note(sitting.isOver() && sitting.has(Trait.REAL_TIME), session.arcade().loop().now());
    animation.note(sitting.match.timeline().tick(), sitting.view.animation());
    sitting.match.complaint().ifPresent(session::tell);
    if (sitting.isOver() && !sitting.opening.daily().isEmpty()) {
      session.tell(session.player().dailyResult());
    }
    showWork();
    sitting
        .match
        .failure()
        .ifPresent(why -> session.arcade().loop().execute(() -> session.abandon(this, why)));
  }

  /** Redraws, and goes on doing so while slow work has a time to show. */
  private void showWork() {
    session.redraw();
    workClock.cancel();
    if (sitting.match.busyFor().isPresent()) {
      workClock = session.arcade().loop().after(ActiveGame.NOTICEABLE, this::showWork);
    }
  }

  private Scene scene() {
    return new Scene(
        Bars.inside(session.size()),
        sitting.ownSeats(),
        sitting.coach.hint(),
        animation.progress());
  }

  private void pauseIfCramped() {
    if (!sitting.fits(Bars.inside(session.size()))) {
      hidden();
    }
  }

  @Override
  public void shown() {
    if (sitting.isUntouched()
        && !sitting.opening.setup().window().equals(Bars.inside(session.size()))) {
      begin(true);
    }
    pauseIfCramped();
  }

  @Override
  public void hidden() {
    sitting.match.pause();
    if (!sitting.has(Trait.REAL_TIME)) {
      sitting.coach.land();
    }
  }

  @Override
  public void closed() {
    workClock.cancel();
    restart.cancel();
    animation.cancel();
    listing.cancel();
    sitting.leave();
  }

  @Override
  public Duration frameGap() {
    return sitting.has(Trait.SANDBOX) ? SANDBOX_FRAME_GAP : USUAL_FRAME_GAP;
  }

  @Override
  public String title() {
    return sitting.game().title();
  }

  @Override
  public String players() {
    return session.player().name();
  }

  @Override
  public Optional<Match<?>> match() {
    return session.player().isWatchable() ? Optional.of(sitting.match) : Optional.empty();
  }

  @Override
  public PageState pageState() {
    return keys.pageState(
        sitting.game().id() + (sitting.opening.daily().isEmpty() ? "" : " --daily"));
  }
}
