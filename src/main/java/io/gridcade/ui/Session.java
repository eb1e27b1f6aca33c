package io.gridcade.ui;

import io.gridcade.api.BadInputException;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Size;
import io.gridcade.arcade.display.Display;
import io.gridcade.arcade.display.Exit;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.display.Theme;
import io.gridcade.arcade.play.Arcade;
import io.gridcade.arcade.play.Player;
import io.gridcade.arcade.rooms.RoomRegistry;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One viewer's visit: a stack of screens, of which the top one gets the input and is drawn. Every
 * method belongs to the loop's thread.
 */
public final class Session {

  /** On a server, a screen that is dear to draw gets one such share of the loop's time at most. */
  private static final int SHARES_OF_THE_LOOP = 50;

  /** A draw that was slow only because the machine was busy must not freeze its screen. */
  private static final Duration LONGEST_FRAME_GAP = Duration.ofMillis(250);

  /** Without a limit, a key that is held down could put the one that leaves far behind. */
  private static final Duration LONGEST_HOLD = Duration.ofSeconds(1);

  private final Arcade arcade;
  private final Optional<RoomRegistry> rooms;
  private final Function<Session, Screen> home;
  private final Display display;
  private final Player player;
  private final Deque<Screen> screens = new ArrayDeque<>();
  private final Queue<Held> held = new ArrayDeque<>();
  private Size size;
  private @Nullable Task plannedFrame;
  private @Nullable Screen lastScreen;
  private @Nullable Matrix lastFrame;
  private long nextFrameAt;
  private String notice = "";
  private Consumer<Exit> onClose;
  private boolean inputEnded;
  private boolean closed;
  private boolean choseToGo;

  private record Held(Input input, long since) {}

  /**
   * Creates a session that shows nothing until it is opened.
   *
   * @param rooms where players meet, if this is a server
   * @param home makes the screen that Esc leads to
   */
  public Session(
      Arcade arcade,
      Optional<RoomRegistry> rooms,
      Player player,
      Display display,
      Size size,
      Function<Session, Screen> home) {
    this.arcade = arcade;
    this.rooms = rooms;
    this.home = home;
    this.player = player;
    this.display = display;
    this.onClose = display::close;
    this.size = clamp(size);
    this.nextFrameAt = arcade.loop().now();
  }

  /** Shows the first screen. */
  public void open(Function<Session, Screen> first) {
    guard(() -> push(first.apply(this)));
  }

  /** Takes a key, a mouse gesture or a paste. It acts on the result of all that came before it. */
  public void input(Input input) {
    held.add(new Held(input, arcade.loop().now()));
    release();
  }

  private void release() {
    while (!held.isEmpty()
        && (screens.isEmpty()
            || !screens.element().isBusy()
            || arcade.loop().now() - held.element().since > LONGEST_HOLD.toNanos())) {
      handle(held.remove().input);
    }
    if (inputEnded && held.isEmpty()) {
      inputEnded = false;
      endOfInput();
    }
  }

  private void handle(Input input) {
    String key = input instanceof Input.Key pressed ? pressed.name() : "";
    if (key.equals("ctrl-c")) {
      choseToGo = true;
      close(Exit.QUIET);
    } else if (key.equals("ctrl-l")) {
      repaint();
    } else if (!screens.isEmpty()) {
      // A button's release must not take away what its press has brought up.
      notice =
          input instanceof Input.Mouse mouse && mouse.gesture() != Input.Gesture.PRESS
              ? notice
              : "";
      guard(() -> screens.element().handle(input));
      redraw();
    }
  }

  /** Takes a new window size, and repaints. */
  public void resize(Size newSize) {
    size = clamp(newSize);
    if (!screens.isEmpty()) {
      guard(() -> screens.element().resized());
    }
    repaint();
  }

  /** Pauses what is being played, because the player is away. */
  public void pause() {
    if (!screens.isEmpty()) {
      guard(() -> screens.element().hidden());
    }
  }

  /** Saves what is being played, since the player may go on with it elsewhere. */
  public void save() {
    List.copyOf(screens).forEach(screen -> guard(screen::save));
  }

  /** Asks for a frame. Many requests share one, and an unchanged frame is not sent. */
  public void redraw() {
    if (!held.isEmpty()) {
      arcade.loop().execute(this::release);
    }
    if (plannedFrame == null && !closed) {
      EventLoop loop = arcade.loop();
      plannedFrame =
          loop.at(loop.now() + Math.max(0, nextFrameAt - loop.now()), () -> guard(this::sendFrame));
    }
  }

  /** Has something take the session's end in place of the display, which it must then close. */
  public void whenClosed(Consumer<Exit> receiver) {
    onClose = receiver;
  }

  /** Ends the session. Only the first call counts. */
  public void close(Exit exit) {
    if (closed) {
      return;
    }
    closed = true;
    try {
      while (!screens.isEmpty()) {
        screens.pop().closed();
      }
    } finally {

      boolean shares = exit.message().isEmpty() && !player.dailyResult().isEmpty();
      onClose.accept(shares ? new Exit(exit.status(), player.dailyResult()) : exit);
    }
  }

  /**
   * Ends the session, once its keys have been taken and a screen that is being loaded has had the
   * chance to say why not.
   */
  public void endOfInput() {
    if (!held.isEmpty()) {
      inputEnded = true;
    } else if (screens.peek() instanceof Loading loading) {
      loading.then(this::endOfInput);
    } else {
      close(Exit.QUIET);
    }
  }

  /** Returns whether the screen is one that people leave running, with no one at the keys. */
  public boolean isKeptAwake() {
    return !screens.isEmpty() && screens.element().keepsAwake();
  }

  public Optional<RoomRegistry> rooms() {
    return rooms;
  }

  /** Returns whether the session has ended through no choice of the player's. */
  public boolean wasDropped() {
    return closed && !choseToGo;
  }

  public Arcade arcade() {
    return arcade;
  }

  public Player player() {
    return player;
  }

  public Size size() {
    return size;
  }

  public boolean hasUnicode() {
    return display.hasUnicode();
  }

  /** Returns the message that shows until the next key. */
  public String notice() {
    return notice;
  }

  /** Shows a message until the next key. */
  public void tell(String message) {
    notice = message;
    redraw();
  }

  public void push(Screen screen) {
    pause();
    screens.push(screen);
    screen.shown();
    redraw();
  }

  /** Puts a screen in the place of the top one. */
  void replace(Screen screen) {
    screens.pop().closed();
    screens.push(screen);
    screen.shown();
    redraw();
  }

  /** Closes the top screen, and the session if that was the last. */
  public void pop() {
    screens.pop().closed();
    if (screens.isEmpty()) {
      close(Exit.QUIET);
    } else {
      screens.element().shown();
      redraw();
    }
  }

  /** Closes the top screen and goes to the main menu, even if the session began in a game. */
  public void toMenu() {
    while (!screens.isEmpty() && !screens.element().isHome()) {
      screens.pop().closed();
    }
    if (screens.isEmpty()) {
      screens.push(home.apply(this));
    }
    screens.element().shown();
    redraw();
  }

  /** Gives up a screen that has failed, with any above it, unless it has gone already. */
  public void abandon(Screen screen, String message) {
    if (screens.contains(screen)) {
      while (!screens.element().equals(screen)) {
        screens.pop().closed();
      }
      abandon(message);
    }
  }

  /** Gives up the top screen after a failure, and says why. */
  public void abandon(String message) {
    if (closed) {
      return;
    }
    if (screens.size() <= 1) {
      close(Exit.failure(message));
    } else {
      pop();
      tell(message);
    }
  }

  /** Sends the next frame whole. */
  void repaint() {
    lastFrame = null;
    display.invalidate();
    redraw();
  }

  private void sendFrame() {
    plannedFrame = null;
    if (screens.isEmpty() || !display.isReady() || !screens.element().isWorthDrawing()) {
      return;
    }
    Screen screen = screens.element();
    long start = arcade.loop().now();
    if (!screen.equals(lastScreen)) {
      lastScreen = screen;
      display.arrive(this::pageState);
    }
    Matrix frame = screen.draw(size);
    if (!frame.equals(lastFrame)) {
      lastFrame = frame;
      display.show(frame, Theme.of(player.settings().get("theme"), display.depth()));
      nextFrameAt = start + screen.frameGap().toNanos();
    }
    if (rooms.isPresent() && !screen.frameGap().equals(Screen.USUAL_FRAME_GAP)) {
      nextFrameAt =
          Math.max(
              nextFrameAt,
              start
                  + Math.min(
                      LONGEST_FRAME_GAP.toNanos(),
                      SHARES_OF_THE_LOOP * (arcade.loop().now() - start)));
    }
  }

  /** A page of help has no link of its own, so a reload leads to what is under it. */
  private PageState pageState() {
    String link =
        screens.stream()
            .map(screen -> screen.pageState().link())
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    return new PageState(link, screens.element().pageState().buttons());
  }

  private void guard(Runnable action) {
    guard(action, screens.isEmpty());
  }

  /** Runs something that may fail. Bad input is only told, unless the top screen cannot go on. */
  void guard(Runnable action, boolean isVital) {
    Failures.attempt(
        action,
        failure -> {
          String message = Failures.report("Gridcade", failure);
          if (failure instanceof BadInputException && !isVital) {
            tell(message);
          } else {
            abandon(message);
          }
        });
  }

  private Size clamp(Size wanted) {
    Size largest = arcade.admission().window();
    return new Size(
        Math.min(wanted.width(), largest.width()), Math.min(wanted.height(), largest.height()));
  }
}
