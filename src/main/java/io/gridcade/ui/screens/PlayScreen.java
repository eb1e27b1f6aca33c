package io.gridcade.ui.screens;

import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Move;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.play.ActiveGame;
import io.gridcade.arcade.play.GameFinder;
import io.gridcade.arcade.play.GameSnapshot;
import io.gridcade.arcade.rooms.LiveGame;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.loop.Async;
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
import org.jspecify.annotations.Nullable;

/**
 * A game being played. It handles the keys that all games share, and gives the rest to the view.
 */
public final class PlayScreen<S> implements Screen, LiveGame {
  private static final Duration SANDBOX_FRAME_GAP = Duration.ofMillis(34);

  private final Session session;
  private final HeldKeys heldKeys = new HeldKeys();
  private final Animation animation;
  private final Task listing;
  private final ActiveGame<S> game;

  /** The match that the keys were bound for. A restart or an undo can bring another. */
  private Match<S> match;

  private KeyMap keys;
  private Task workClock = Task.NONE;
  private @Nullable Prompt prompt;

  PlayScreen(Session session, GameSnapshot<S> first) {
    this.session = session;
    this.animation = new Animation(session);
    this.game = new ActiveGame<>(first, session.arcade(), session.player(), this::gameChanged);
    this.match = game.match();
    this.keys = KeyMap.forGame(session.player().settings(), game.game(), game.setup());
    animation.note(game.tick(), Duration.ZERO);
    this.listing =
        session.rooms().isPresent()
            ? session.rooms().get().list(this, session.player().owner())
            : Task.NONE;
    if (game.isNew()) {
      game.resume();
    }
  }

  public static Screen open(Session session, GameRequest request) {
    return open(
        session,
        new GameFinder(session.arcade(), session.player())
            .find(request, Bars.inside(session.size())));
  }

  public static Screen open(Session session, Async<GameSnapshot<?>> finding) {
    return new Loading(session, finding, found -> new PlayScreen<>(session, found));
  }

  @Override
  public Matrix draw(Size size) {
    if (!fits()) {
      return Bars.tooSmall(
          size,
          game.view().minimumSize(game.state()),
          game.isNew() ? "" : "\nOr " + keys.label("restart") + " starts a new game.");
    }
    Canvas canvas = new Canvas(size);
    new PlayPainter<>(game, keys, canvas).paint(scene(), session.notice());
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
      press(game.view().isTyping() ? key : keys.resolve(key));
    } else if (input instanceof Input.Mouse mouse) {
      point(Bars.inside(mouse));
    } else {
      react(input);
    }
  }

  private void point(Input.Mouse mouse) {
    if (!game.isOver()) {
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
      case "help" -> session.push(HelpScreen.forGame(session, game.game(), keys));
      case "pause" -> togglePause();
      case "prompt" -> openPrompt();
      case "undo" -> game.undo().tell(session::tell);
      case "redo" -> game.redo().tell(session::tell);
      case "hint" -> game.hint().tell(session::tell);
      case "rescue" -> game.rescue().tell(session::tell);
      case "autopilot" -> game.toggleAutopilot();
      default -> {
        boolean restarts =
            key.action().equals("restart") || (key.action().equals("choose") && game.isOver());
        if (restarts && !held) {
          restart();
        } else if (!game.isOver()) {
          react(key);
        }
      }
    }
    pauseIfCramped();
  }

  private void restart() {
    if (game.isUnderWay()) {
      session.tell("A new game; " + keys.label("undo") + " brings back the last one");
    }
    game.restart(room()).tell(session::tell);
  }

  private void back(Input.Key key) {
    if (game.secondsBusy().isPresent()) {
      game.interrupt();
      session.tell("Stopped");
      return;
    }
    View<S> before = game.view();
    react(key);
    if (game.view().equals(before)) {
      session.toMenu();
    }
  }

  private void togglePause() {
    if (match.isPaused()) {
      game.resume();
    } else if (game.status() instanceof Status.Running) {
      game.pause();
    }
  }

  private void openPrompt() {
    game.pause();
    prompt = Prompt.empty(":");
  }

  private void enter(String line) {
    prompt = null;
    if (!FileCommands.handle(line, session, game)) {
      game.move(new Move(game.seat(), line)).tell(session::tell);
    }
  }

  private void react(Input input) {
    if (fits()) {
      game.react(scene(), input).tell(session::tell);
    }
  }

  private void gameChanged() {
    if (!match.equals(game.match())) {
      match = game.match();
      keys = KeyMap.forGame(session.player().settings(), game.game(), game.setup());
    }
    pauseIfCramped();
    heldKeys.note(game.isOver() && game.has(Trait.REAL_TIME), session.arcade().loop().now());
    animation.note(game.tick(), game.view().animation());
    match.complaint().ifPresent(session::tell);
    if (game.isOver() && !game.daily().isEmpty()) {
      session.tell(session.player().dailyResult());
    }
    showWork();
    match
        .failure()
        .ifPresent(why -> session.arcade().loop().execute(() -> session.abandon(this, why)));
  }

  /** Redraws, and goes on doing so while slow work has a time to show. */
  private void showWork() {
    session.redraw();
    workClock.cancel();
    if (game.busyFor().isPresent()) {
      workClock = session.arcade().loop().after(ActiveGame.NOTICEABLE, this::showWork);
    }
  }

  private Size room() {
    return Bars.inside(session.size());
  }

  private boolean fits() {
    return room().holds(game.view().minimumSize(game.state()));
  }

  private Scene scene() {
    return new Scene(room(), game.ownSeats(), game.suggestion(), animation.progress());
  }

  private void pauseIfCramped() {
    if (!match.isPaused() && !fits()) {
      game.pause();
    }
  }

  @Override
  public boolean isBusy() {
    return game.isBusy() && game.secondsBusy().isEmpty();
  }

  @Override
  public void shown() {
    resized();
  }

  @Override
  public void resized() {
    game.refit(room()).tell(session::tell);
    pauseIfCramped();
  }

  @Override
  public void hidden() {
    game.pause();
  }

  @Override
  public void save() {
    if (!game.has(Trait.SANDBOX)) {
      game.pause();
    }
    game.save();
  }

  @Override
  public void closed() {
    workClock.cancel();
    animation.cancel();
    listing.cancel();
    game.leave();
  }

  @Override
  public Duration frameGap() {
    return game.has(Trait.SANDBOX) ? SANDBOX_FRAME_GAP : USUAL_FRAME_GAP;
  }

  @Override
  public String title() {
    return game.game().title();
  }

  @Override
  public String players() {
    return session.player().name();
  }

  @Override
  public Optional<Match<?>> match() {
    return session.player().isWatchable() ? Optional.of(match) : Optional.empty();
  }

  @Override
  public PageState pageState() {
    return keys.pageState(game.game().id() + (game.daily().isEmpty() ? "" : " --daily"));
  }
}
