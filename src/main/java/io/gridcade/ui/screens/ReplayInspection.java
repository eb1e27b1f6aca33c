package io.gridcade.ui.screens;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Inspector;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.loop.Pool;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.Deadline;
import io.gridcade.core.resources.Bundled;
import io.gridcade.ui.Session;
import java.time.Duration;

/** What a replay can tell of one seat at a time, in a game that is an {@link Inspector}. */
final class ReplayInspection<S> implements Task {
  private static final Duration THINKING = Duration.ofMillis(200);

  private final Session session;
  private final GameProvider<S> game;
  private int seat;
  private Task thought = Task.NONE;

  ReplayInspection(Session session, GameProvider<S> game) {
    this.session = session;
    this.game = game;
  }

  /** Carries out one of the actions seat, hint and request. */
  @SuppressWarnings("unchecked") // A provider has one type of state.
  void act(String action, S state) {
    cancel();
    Inspector<S> inspector = (Inspector<S>) game;
    ImmutableMap<Integer, String> asked = inspector.asked(state);
    if (asked.isEmpty()) {
      session.tell("The game is over here; step back to a turn");
      return;
    }
    int least = action.equals("seat") ? seat + 1 : seat;
    int chosen =
        asked.keySet().stream()
            .filter(each -> each >= least)
            .findFirst()
            .orElse(asked.keySet().asList().get(0));
    String name = (chosen + 1) + " " + asked.get(chosen);
    seat = chosen;
    if (action.equals("request")) {
      session.copy(inspector.request(state, chosen));
      session.tell("Copied what " + name + " was sent");
    } else {
      Duration time =
          Comparators.min(THINKING, session.arcade().admission().limits().longestThought());
      thought =
          session
              .arcade()
              .loop()
              .offload(
                  Pool.BOTS,
                  () ->
                      Bundled.coach(game)
                          .flatMap(coach -> coach.choose(state, chosen, Deadline.after(time))))
              .start(
                  move ->
                      session.tell(
                          "For "
                              + name
                              + " the coach "
                              + move.map(text -> "would play " + text).orElse("has no move")),
                  failure -> session.tell(Failures.report("The hint", failure)));
    }
  }

  @Override
  public void cancel() {
    thought.cancel();
  }
}
