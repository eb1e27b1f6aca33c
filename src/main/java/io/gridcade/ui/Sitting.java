package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.api.View;
import io.gridcade.match.EventLoop;
import io.gridcade.match.Match;
import io.gridcade.match.Timeline;
import java.time.Duration;
import java.util.Optional;

/** A player's time at one game: the match, how it was set up, and their view of it. */
final class Sitting<S> {
  /** Work that has taken this long is shown, and can be stopped. */
  static final Duration NOTICEABLE = Duration.ofMillis(300);

  final Match<S> match;
  final Setup setup;
  View<S> view;

  private Sitting(Match<S> match, Setup setup) {
    this.match = match;
    this.setup = setup;
    this.view = match.provider().view(match.state());
  }

  static <S> Sitting<S> begin(GameProvider<S> game, Setup setup, EventLoop loop) {
    Match<S> match = new Match<>(game, Timeline.from(game.game().start(setup)), loop);
    match.resume();
    return new Sitting<>(match, setup);
  }

  GameProvider<S> game() {
    return match.provider();
  }

  boolean has(Trait trait) {
    return game().traits().contains(trait);
  }

  long score() {
    return game().game().score(match.state(), 0);
  }

  /** Returns the name under which scores with these options are compared. */
  String table() {
    return game().id() + setup.classic() + setup.options();
  }

  boolean fits(Size window) {
    return Chrome.inside(window).holds(view.minimumSize(match.state()));
  }

  /** Returns whether the game has not begun, so that nothing is lost by setting it up again. */
  boolean isUntouched() {
    return match.timeline().tick() == 0 && match.status() instanceof Status.Waiting;
  }

  Optional<Long> secondsBusy() {
    return match.busyFor().filter(time -> time.compareTo(NOTICEABLE) >= 0).map(Duration::toSeconds);
  }
}
