package io.gridcade.core.match;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Move;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Pool;
import io.gridcade.core.loop.Task;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One running game, and the only writer of its state. Every method belongs to the loop's thread.
 *
 * @param <S> the game's state
 */
public final class Match<S> {
  private static final int MOST_WAITING_MOVES = 64;

  private final GameProvider<S> provider;
  private final Game<S> game;
  private final boolean isSolo;
  private final MatchLimits limits;
  private final EventLoop loop;
  private final Metronome metronome;
  private final List<Runnable> listeners = new ArrayList<>();
  private final Deque<Request> waiting = new ArrayDeque<>();
  private final History<S> history;
  private Timeline<S> timeline;
  private @Nullable Status status;
  private boolean paused = true;
  private @Nullable Work work;
  private @Nullable String failure;
  private @Nullable String complaint;

  private BooleanSupplier isHeld = () -> false;

  private UnaryOperator<Duration> rest = tick -> Duration.ZERO;
  private long restsUntil;

  private record Request(Move move, boolean byPerson, Consumer<String> onRefusal) {}

  /** A slow game's move or tick, under way on the pool. */
  private record Work(Task task, Task timeLimit, boolean isTick, long since) {}

  /** Creates a match, paused. */
  public Match(
      GameProvider<S> provider,
      Timeline<S> timeline,
      int seats,
      EventLoop loop,
      MatchLimits limits) {
    this.limits = limits;
    this.isSolo = seats == 1;
    this.provider = provider;
    this.game = provider.game();
    this.timeline = timeline;
    this.loop = loop;
    this.history = new History<>(provider.traits().contains(Trait.SLOW));
    this.restsUntil = loop.now();
    this.metronome = new Metronome(loop, this::tick);
  }

  public GameProvider<S> provider() {
    return provider;
  }

  public Timeline<S> timeline() {
    return timeline;
  }

  public S state() {
    return timeline.state();
  }

  public Status status() {
    if (status == null) {
      status = game.status(state());
    }
    return status;
  }

  public boolean isPaused() {
    return paused;
  }

  /** Returns why the match broke off, if it did. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** Returns why the clock stopped by itself, until it is started again. */
  public Optional<String> complaint() {
    return Optional.ofNullable(complaint);
  }

  /** Returns whether a slow move is under way. */
  public boolean isMoving() {
    return work != null && !work.isTick();
  }

  /** Returns for how long a slow move or tick has been under way, if one is. */
  public Optional<Duration> busyFor() {
    return work == null
        ? Optional.empty()
        : Optional.of(Duration.ofNanos(loop.now() - work.since()));
  }

  public Duration longestWork() {
    return limits.longestWork();
  }

  /**
   * Returns the signal to stop thinking, after the time wanted or that allowed. Any thread may ask.
   */
  public BooleanSupplier thinkingTime(Duration wanted) {
    return Deadline.after(
        wanted.compareTo(limits.longestThought()) < 0 ? wanted : limits.longestThought());
  }

  /** Calls a listener after every change, until the task is cancelled. */
  public Task listen(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Plays a move, or passes on why it is illegal. */
  public void submit(Move move, Consumer<String> onRefusal) {
    submit(new Request(move, true, onRefusal));
  }

  /**
   * Plays a quick move that is no turn at once, even in a slow game, unless another move is under
   * way.
   */
  public void note(Move move) {
    if (failure == null && !isMoving()) {
      dropTick();
      commit(timeline.play(game, move));
    }
  }

  /** Plays a bot's move. Undoing passes over an opponent's, and an illegal one ends the match. */
  void submitForBot(Move move) {
    submit(
        new Request(
            move,
            false,
            why -> fail(new IllegalStateException("a bot's move was refused: " + why))));
  }

  /** Skips ticks whenever something says so, as while a lone snake's autopilot is thinking. */
  public void holdClockWhile(BooleanSupplier condition) {
    isHeld = condition;
  }

  /** Skips ticks for a while after each slow one, by how long that took. */
  public void restAfterSlowTicks(UnaryOperator<Duration> policy) {
    rest = policy;
  }

  /** Returns the states that undoing would lead to, the latest first. */
  public List<S> past() {
    return Lists.transform(history.past(), Timeline::state);
  }

  public boolean canUndo() {
    return history.canUndo();
  }

  /** Returns the moves of each turn that was taken back, the next to be played again first. */
  public ImmutableList<ImmutableList<Move>> undone() {
    return history.undone();
  }

  /** Returns what another match can {@link #inherit}. That has no past where states can be huge. */
  public Turns<S> turns() {
    return new Turns<>(
        provider.traits().contains(Trait.SLOW)
            ? ImmutableList.of()
            : ImmutableList.copyOf(history.past()),
        undone());
  }

  public void inherit(Turns<S> turns) {
    history.inherit(turns);
  }

  private void submit(Request request) {
    if (failure != null) {
      return;
    }
    if (waiting.size() >= MOST_WAITING_MOVES) {
      request.onRefusal().accept("Too many moves are waiting; that one was not played");
      return;
    }
    if (timeline.log().weight() >= limits.mostMoves()) {
      tickFailed(new BadInputException("This game has had as many moves as this server allows"));
      return;
    }
    dropTick();
    waiting.add(request);
    playWaiting();
  }

  /** Stops the clock, and a tick that is under way. */
  public void pause() {
    paused = true;
    dropTick();
    changed();
  }

  /** Starts the clock. The next tick is a whole period away. */
  public void resume() {
    paused = false;
    complaint = null;
    changed();
  }

  /** Pauses, and gives up any slow work together with the moves that wait behind it. */
  public void interrupt() {
    waiting.clear();
    dropWork();
    pause();
  }

  /** Takes back the last turn, and returns whether there was one. */
  public boolean undo() {
    Optional<Timeline<S>> before = history.undo(timeline);
    if (before.isPresent()) {
      timeline = before.get();
      status = null;
      interrupt();
    }
    return before.isPresent();
  }

  /** Plays again the turn last taken back, and returns whether there was one. */
  public boolean redo() {
    Optional<UnaryOperator<Timeline<S>>> turn = history.redo(game);
    if (turn.isPresent()) {
      interrupt();
      perform(
          turn.get(),
          false,
          after -> {
            history.redone(timeline);
            commit(after);
          },
          this::tickFailed);
    }
    return turn.isPresent();
  }

  private void tick() {
    if (work == null && loop.now() - restsUntil >= 0 && !isHeld.getAsBoolean()) {
      perform(before -> before.advance(game), true, this::commit, this::tickFailed);
    }
  }

  /** A tick that the game refuses, for want of memory say, leaves the game as it was. */
  private void tickFailed(Throwable error) {
    if (error instanceof BadInputException) {
      complaint = error.getMessage();
      pause();
    } else {
      fail(error);
    }
  }

  private void playWaiting() {
    while (work == null && !waiting.isEmpty()) {
      Request request = waiting.remove();
      perform(
          before -> before.play(game, request.move()),
          false,
          after -> played(request, after),
          error -> refuse(request, error));
    }
  }

  private void played(Request request, Timeline<S> after) {
    complaint = null;
    if ((request.byPerson() || isSolo) && provider.isTurn(request.move())) {
      paused |= provider.traits().contains(Trait.SANDBOX);
      if (provider.traits().contains(Trait.UNDO)) {
        history.remember(timeline);
      }
    }
    commit(after);
  }

  private void refuse(Request request, Throwable error) {
    if (error instanceof BadInputException) {
      request.onRefusal().accept(Strings.nullToEmpty(error.getMessage()));
      changed();
    } else {
      fail(error);
    }
  }

  private void perform(
      UnaryOperator<Timeline<S>> change,
      boolean isTick,
      Consumer<Timeline<S>> onDone,
      Consumer<Throwable> onError) {
    Timeline<S> before = timeline;
    if (provider.traits().contains(Trait.SLOW)) {
      work =
          new Work(
              loop.offload(Pool.SLOW_GAMES, () -> limits.checked(provider, change.apply(before)))
                  .start(after -> finish(onDone, after), error -> finish(onError, error)),
              loop.after(limits.longestWork(), this::outOfTime),
              isTick,
              loop.now());
      changed();
      return;
    }
    // The outcome is acted on outside the guard, or a fault in that would pass for a refusal.
    Failures.<Runnable>getOrElse(
            () -> {
              Timeline<S> after = change.apply(before);
              return () -> onDone.accept(after);
            },
            error -> () -> onError.accept(error))
        .run();
  }

  private void outOfTime() {
    complaint =
        "Stopped: a step may take " + limits.longestWork().toSeconds() + " s on this server";
    interrupt();
  }

  private <T> void finish(Consumer<T> receiver, T outcome) {
    if (!isMoving()) {
      restsUntil = loop.now() + rest.apply(busyFor().orElseThrow()).toNanos();
    }
    dropWork();
    receiver.accept(outcome);
    playWaiting();
  }

  private void commit(Timeline<S> after) {
    timeline = after;
    status = null;
    changed();
  }

  void fail(Throwable error) {
    failure = Failures.report(provider.title(), error);
    waiting.clear();
    changed();
  }

  private void dropTick() {
    if (work != null && work.isTick()) {
      dropWork();
    }
  }

  private void dropWork() {
    if (work != null) {
      work.task().cancel();
      work.timeLimit().cancel();
      work = null;
    }
  }

  private void changed() {
    if (!paused && failure == null && status() instanceof Status.Running running) {
      try {
        metronome.run(limits.tick(provider, running.period()));
      } catch (BadInputException e) {
        fail(e);
        return;
      }
    } else {
      metronome.stop();
    }
    // One listener's fault must not keep the change from the others, one of which saves it.
    ImmutableList.copyOf(listeners).forEach(listener -> Failures.attempt("a listener", listener));
  }
}
