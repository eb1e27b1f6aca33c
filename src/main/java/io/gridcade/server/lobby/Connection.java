package io.gridcade.server.lobby;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Input;
import io.gridcade.api.Size;
import io.gridcade.api.Trait;
import io.gridcade.arcade.display.Display;
import io.gridcade.arcade.display.Exit;
import io.gridcade.arcade.play.PlainSession;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.text.Printable;
import io.gridcade.store.Store;
import io.gridcade.ui.Session;
import io.gridcade.ui.menus.StartScreen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One visitor, from login to exit. Every method but {@link #allows} belongs to the loop. */
public final class Connection {
  private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
  private static final int MOST_EARLY_EVENTS = 10_000;
  private static final int MOST_WAITING_LINES = 100_000;

  /** How long the end of a visit waits to hear whether its game could be kept. */
  private static final Duration LAST_SAVE = Duration.ofSeconds(2);

  private final Lobby lobby;
  private final Transport transport;
  private final EventLoop loop;
  private final TokenBucket bytes;
  private final TokenBucket inputs;
  private final List<Runnable> early = new ArrayList<>();
  private final Notices notices;
  private Size size;
  private int waitingLines;
  private Runnable onEnd = () -> {};
  private Task arrival = Task.NONE;
  private Task idleCheck = Task.NONE;
  private @Nullable Session session;
  private @Nullable PlainSession plain;
  private long lastInput;
  private boolean ended;
  private boolean resizeDue;

  Connection(Lobby lobby, Transport transport, Size size) {
    this.lobby = lobby;
    this.transport = transport;
    this.size = size;
    this.loop = lobby.loop();
    this.bytes = new TokenBucket(loop::now, lobby.limits.inputBytes());
    this.inputs = new TokenBucket(loop::now, lobby.limits.inputsASecond());
    this.lastInput = loop.now();
    this.notices =
        new Notices(message -> loop.execute(() -> onScreen(screen -> screen.tell(message))));
  }

  void begin(Credentials credentials, List<String> command, Runnable whenEnded) {
    onEnd = whenEnded;
    RemoteCommand request =
        RemoteCommand.parse(command, lobby.arcade.catalog(), lobby.rooms, transport.hasScreen());
    Consumer<Throwable> onFailure =
        failure -> end(Exit.failure(Failures.report("Coming in", failure)));
    checkIdle();
    if (request instanceof RemoteCommand.Go go) {
      check(go);
      arrival =
          lobby
              .identify(credentials, Optional.ofNullable(go.flags().get("theme")), notices)
              .start(
                  arrived -> {
                    LOG.info(
                        "{} came in from {}",
                        arrived.player().name(),
                        credentials.address().getHostAddress());
                    open(go, arrived);
                  },
                  onFailure);
    } else {
      arrival =
          loop.await(((RemoteCommand.Read) request).lines().apply(lobby.scores()))
              .start(
                  lines -> {
                    lines.stream().map(Printable::line).forEach(transport::print);
                    end(Exit.QUIET);
                  },
                  onFailure);
    }
  }

  private void check(RemoteCommand.Go go) {
    if (!transport.hasScreen()
        && go.game()
            .filter(request -> !request.game().traits().contains(Trait.REAL_TIME))
            .isEmpty()) {
      throw new BadInputException(
          "that needs a terminal: add -t to the ssh command, or try 'help'");
    }
    if (transport.hasScreen() && go.flags().containsKey("plain")) {
      throw new BadInputException("--plain is for a connection without a terminal: use ssh -T");
    }
    Integer tick = Ints.tryParse(go.flags().getOrDefault("tick", ""));
    if (tick != null) {
      go.game()
          .ifPresent(
              request ->
                  lobby.arcade.admission().limits().tick(request.game(), Duration.ofMillis(tick)));
    }
    Integer memory = Ints.tryParse(go.flags().getOrDefault("memory", ""));
    if (memory != null && memory > lobby.limits.megabytes()) {
      throw new BadInputException(
          "a game may use " + lobby.limits.megabytes() + " MB on this server");
    }
  }

  private void open(RemoteCommand.Go go, Lobby.Arrival arrived) {
    if (transport.hasScreen()) {
      Display display = transport.display(go.flags().containsKey("ascii"));
      session =
          new Session(
              lobby.arcade,
              Optional.of(lobby.rooms),
              arrived.player(),
              display,
              size,
              StartScreen.MENU);
      session.whenClosed(exit -> finish(arrived.account(), exit, display::close));
      session.open(go.startScreen());
    } else {
      plain =
          new PlainSession(
              lobby.arcade,
              arrived.player(),
              transport::print,
              exit -> finish(arrived.account(), exit, transport::end));
      plain.open(go.game().orElseThrow());
    }
    early.forEach(Runnable::run);
    early.clear();
  }

  private void finish(Store.Account account, Exit exit, Consumer<Exit> last) {
    forget();
    if (lobby.isClosed()) {
      last.accept(exit);
      return;
    }
    loop.await(
            account.written().completeOnTimeout(false, LAST_SAVE.toMillis(), TimeUnit.MILLISECONDS))
        .start(done -> last.accept(notices.addedTo(exit)), failure -> last.accept(exit));
  }

  /** Counts bytes that have come in, on any thread, and ends a visit that floods. */
  public boolean allows(int count) {
    boolean allowed = bytes.take(count);
    if (!allowed) {
      loop.execute(
          () -> end(Exit.failure("Sorry, that was more input than this server takes at once")));
    }
    return allowed;
  }

  /** Takes a key, a gesture or a paste. Those beyond the rate are dropped. */
  public void input(Input input) {
    lastInput = loop.now();
    if (inputs.take(input instanceof Input.Paste ? lobby.limits.inputsASecond() / 2 : 1)) {
      onScreen(screen -> screen.input(input));
    }
  }

  public void resize(Size newSize) {
    size = newSize;
    if (session != null && !resizeDue) {
      // A whole repaint is dear, so a drag of the window's edge gets few of them.
      resizeDue = true;
      loop.after(
          Duration.ofMillis(50),
          () -> {
            resizeDue = false;
            onScreen(screen -> screen.resize(size));
          });
    }
  }

  /** Says that the display is ready for a frame again. */
  public void redraw() {
    if (session != null) {
      session.redraw();
    }
  }

  /** Takes a line of a visit without a screen. */
  public void line(String text) {
    lastInput = loop.now();
    if (++waitingLines > MOST_WAITING_LINES) {
      end(
          Exit.failure(
              "Sorry, this server lets only " + MOST_WAITING_LINES + " lines wait their turn"));
    } else {
      whenOpen(() -> requireNonNull(plain).line(text, () -> waitingLines--));
    }
  }

  /** Takes the end of the visitor's input. */
  public void endOfInput() {
    whenOpen(
        () -> {
          if (plain != null) {
            plain.endOfInput();
          } else {
            requireNonNull(session).endOfInput();
          }
        });
  }

  /** Ends the visit, and saves its game. Only the first call counts. */
  public void end(Exit exit) {
    if (session != null) {
      session.close(exit);
    } else if (plain != null) {
      plain.close(exit);
    } else if (!ended) {
      forget();
      transport.end(exit);
    }
  }

  private void forget() {
    ended = true;
    arrival.cancel();
    idleCheck.cancel();
    onEnd.run();
  }

  private void onScreen(Consumer<Session> action) {
    whenOpen(
        () -> {
          if (session != null) {
            action.accept(session);
          }
        });
  }

  private void whenOpen(Runnable action) {
    if (session != null || plain != null) {
      action.run();
    } else if (early.size() < MOST_EARLY_EVENTS || !transport.hasScreen()) {
      early.add(action);
    }
  }

  private void checkIdle() {
    lastInput = session != null && session.isKeptAwake() ? loop.now() : lastInput;
    long deadline = lastInput + lobby.limits.idle().toNanos();
    if (loop.now() - deadline >= 0) {
      end(Exit.failure("Goodbye: no key has come for " + lobby.limits.idle().toSeconds() + " s"));
    } else {
      idleCheck = loop.at(deadline, this::checkIdle);
    }
  }
}
