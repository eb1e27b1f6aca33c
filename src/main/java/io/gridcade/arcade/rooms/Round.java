package io.gridcade.arcade.rooms;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Setup;
import io.gridcade.arcade.play.Arcade;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.BotDriver;
import io.gridcade.core.match.Match;
import io.gridcade.core.match.Timeline;
import io.gridcade.core.resources.Bundled;
import java.util.Arrays;

/** One match in a room, and the bots in its seats. */
public final class Round<S> implements Task {
  public final Match<S> match;

  private final EventLoop loop;
  private final Task[] bots;
  private final Task subscription;

  /** Sets up a round, paused. */
  Round(Arcade arcade, GameProvider<S> game, Setup setup, int seats, Runnable onChange) {
    this.loop = arcade.loop();
    this.match = arcade.match(game, Timeline.from(game.game().start(setup)), seats);
    this.bots = new Task[seats];
    Arrays.fill(bots, Task.NONE);
    this.subscription = match.listen(onChange);
  }

  void seatBot(int seat) {
    unseatBot(seat);
    Bundled.coach(match.provider())
        .ifPresent(bot -> bots[seat] = new BotDriver<>(match, seat, bot, loop));
  }

  void unseatBot(int seat) {
    bots[seat].cancel();
    bots[seat] = Task.NONE;
  }

  public boolean isOut(int seat) {
    return match.provider().game().isOut(match.state(), seat);
  }

  @Override
  public void cancel() {
    subscription.cancel();
    Arrays.stream(bots).forEach(Task::cancel);
    match.interrupt();
  }
}
