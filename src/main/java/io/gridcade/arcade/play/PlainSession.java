package io.gridcade.arcade.play;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Move;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.arcade.display.Exit;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Task;
import io.gridcade.core.resources.Bundled;
import io.gridcade.core.text.Printable;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game of turns played line by line, with no cursor control: for pipes and screen readers. Every
 * method belongs to the loop's thread.
 */
public final class PlainSession {
  private static final int MOST_WAITING_LINES = 100_000;
  private static final int LONGEST_LINE = 200;

  private static final Size WINDOW = new Size(80, 22);

  private final Arcade arcade;
  private final Player player;
  private final EventLoop loop;
  private final Consumer<String> out;
  private final Consumer<Exit> onEnd;
  private final Queue<String> lines = new ArrayDeque<>();
  private @Nullable ActiveGame<?> sitting;
  private long shownTick = -1;
  private Task opening = Task.NONE;
  private boolean closed;
  private boolean planned;
  private boolean asked;
  private boolean thinking;
  private boolean inputEnded;

  /** Creates a session that prints whole lines, without their ends. */
  public PlainSession(Arcade arcade, Player player, Consumer<String> out, Consumer<Exit> onEnd) {
    this.arcade = arcade;
    this.player = player;
    this.loop = arcade.loop();
    this.out = out;
    this.onEnd = onEnd;
  }

  /**
   * Starts a game.
   *
   * @throws BadInputException if it is not played in turns
   */
  public void open(GameRequest request) {
    if (request.game().traits().contains(Trait.REAL_TIME)) {
      throw new BadInputException(
          request.game().title() + " runs in real time, so it cannot be played line by line");
    }
    opening =
        loop.offload(
            GameSnapshot.finder(request, arcade, player, WINDOW),
            found -> {
              sitting = new ActiveGame<>(found, arcade, player, new Tally(), this::later);
              out.accept(
                  request.game().title()
                      + (found.isNew() ? "" : ", where you left it")
                      + ". Type a move, or help.");
              later();
            },
            failure -> close(Exit.failure(Failures.report("Loading", failure))));
  }

  /** Takes a line, which waits until it is the player's turn. */
  public void line(String line) {
    if (lines.size() < MOST_WAITING_LINES) {
      lines.add(Ascii.truncate(line, LONGEST_LINE, ""));
    }
    later();
  }

  /** Ends the session once the waiting lines have been played. */
  public void endOfInput() {
    inputEnded = true;
    later();
  }

  /** Ends the session now. */
  public void close(Exit exit) {
    opening.cancel();
    if (sitting != null) {
      sitting.leave();
      sitting = null;
    }
    if (!closed) {
      closed = true;
      onEnd.accept(exit);
    }
  }

  private void later() {
    if (planned) {
      return;
    }
    planned = true;
    loop.execute(
        () -> {
          planned = false;
          try {
            if (sitting != null && !thinking) {
              proceed(sitting);
            }
          } catch (RuntimeException e) {
            close(Exit.failure(Failures.report("Gridcade", e)));
          }
        });
  }

  private <S> void proceed(ActiveGame<S> game) {
    game.match.failure().ifPresent(why -> close(Exit.failure(why)));
    if (shownTick != game.match.timeline().tick()) {
      shownTick = game.match.timeline().tick();
      show(game);
    }
    if (game.match.status() instanceof Status.Waiting waiting
        && !game.ownSeats().contains(waiting.seat())) {
      return;
    }
    if (!asked) {
      asked = true;
      out.accept(game.isOver() ? "Play again? [y/n]" : game.view.question(game.match.state()));
    }
    if (!lines.isEmpty()) {
      asked = false;
      obey(game, lines.remove().strip());
      later();
    } else if (inputEnded) {
      close(Exit.QUIET);
    }
  }

  private <S> void show(ActiveGame<S> game) {
    List<String> facts = game.view.facts(game.match.state());
    ("\n" + game.view.describe(game.match.state()) + String.join(". ", facts))
        .lines()
        .map(Printable::line)
        .forEach(out);
    if (game.match.status() instanceof Status.Over over) {
      out.accept(over.summary() + (game.isContest() ? " " + game.standing() + "." : ""));
    }
  }

  private <S> void obey(ActiveGame<S> game, String line) {
    String word = Ascii.toLowerCase(line);
    if (word.equals("quit") || (game.isOver() && List.of("n", "no").contains(word))) {
      close(Exit.QUIET);
    } else if (word.equals("new") || (game.isOver() && List.of("y", "yes").contains(word))) {
      sitting = game.followedBy(game.opening.successor(player, WINDOW, false).get());
      shownTick = -1;
    } else if (word.equals("help") || word.equals("?")) {
      game.game().instructions().lines().forEach(out);
      out.accept("Beside moves you can type hint, undo, redo, new and quit.");
    } else if (word.equals("hint")
        ? Bundled.coach(game.game()).isPresent()
        : List.of("undo", "redo").contains(word)) {
      thinking = word.equals("hint");
      say(
          Assistance.give(
              word,
              game,
              answer -> {
                thinking = false;
                say(answer);
                later();
              }));
    } else if (!game.isOver()) {
      game.match.submit(new Move(game.seat(), line), why -> say(line.isEmpty() ? "" : why));
    }
  }

  private void say(String text) {
    if (!text.isEmpty()) {
      out.accept(Printable.line(text));
    }
  }
}
