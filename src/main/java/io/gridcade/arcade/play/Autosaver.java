package io.gridcade.arcade.play;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Status;
import io.gridcade.api.Trait;
import io.gridcade.core.loop.Task;
import io.gridcade.core.match.Match;
import io.gridcade.core.match.Timeline;
import io.gridcade.core.replay.Recording;
import io.gridcade.core.replay.RecordingHeader;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Sees that one game is never lost: it saves as the game changes, and files the score at its end.
 */
public final class Autosaver<S> implements Task {
  /** A save that takes long is made so much the less often. */
  private static final int REST_FACTOR = 10;

  private static final Duration QUICK_SAVE = Duration.ofMillis(150);

  private final Arcade arcade;
  private final Player player;
  private final GameSnapshot<S> opening;
  private final Match<S> match;
  private final int seat;
  private final Task subscription;
  private String lineage;
  private boolean assisted;
  private Timeline<S> kept;
  private boolean ended;
  private boolean saving;
  private boolean cancelled;
  private Duration interval;
  private Task timer = Task.NONE;

  Autosaver(Arcade arcade, Player player, GameSnapshot<S> opening, Match<S> match, int seat) {
    this.arcade = arcade;
    this.player = player;
    this.opening = opening;
    this.match = match;
    this.seat = seat;
    this.lineage = opening.lineage();
    this.assisted = opening.assisted();
    this.kept = match.timeline();
    this.interval = arcade.saveEvery();
    this.subscription = match.listen(this::matchChanged);
  }

  public boolean isAssisted() {
    return assisted;
  }

  /** Marks the game as helped. One that had ended keeps its rank, and goes on as another. */
  void noteHelp() {
    if (!assisted) {
      assisted = true;
      lineage = ended ? GameSnapshot.newLineage() : lineage;
      saveNow();
    }
  }

  public void saveNow() {
    if (isUnderWay()) {
      player.saves().save(opening.slot(), recording(true), () -> {});
    }
  }

  public boolean isUnderWay() {
    return !ended && hasBegun() && match.failure().isEmpty();
  }

  /** Returns the game as it stands, to be sat down at again. */
  public GameSnapshot<S> snapshot() {
    return new GameSnapshot<>(
        opening.game(),
        opening.setup(),
        match.timeline(),
        match.undoable(),
        lineage,
        opening.daily(),
        assisted,
        false);
  }

  private void matchChanged() {
    boolean over = match.status() instanceof Status.Over;
    if (over && !ended) {
      timer.cancel();
      saving = false;
      file();
      player.saves().discard(opening.slot(), lineage);
      player.putAside().remove(opening.slot());
    }
    ended = over;
    if (!over && !saving && isUnsaved()) {
      saving = true;
      timer = arcade.loop().after(interval, this::save);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A new timeline is made for every change.
  private boolean isUnsaved() {
    return match.timeline() != kept;
  }

  private boolean hasBegun() {
    return !opening.isNew()
        || match.timeline().tick() > 0
        || isUnsaved()
        || !match.timeline().log().isEmpty();
  }

  private void save() {
    kept = match.timeline();
    Supplier<Recording> recording = recording(true);
    AtomicLong began = new AtomicLong(arcade.loop().now());
    player
        .saves()
        .save(
            opening.slot(),
            () -> {
              began.set(arcade.loop().now());
              return recording.get();
            },
            () ->
                arcade
                    .loop()
                    .execute(() -> saved(Duration.ofNanos(arcade.loop().now() - began.get()))));
  }

  private void saved(Duration took) {
    interval =
        isToy() && took.compareTo(QUICK_SAVE) > 0
            ? arcade.saveEvery().plus(took.multipliedBy(REST_FACTOR))
            : arcade.saveEvery();
    saving = false;
    if (!cancelled) {
      matchChanged();
    }
  }

  /** Files the score of a game that is being given up for a new one. */
  void abandon() {
    stop();
    if (!ended && hasBegun() && (isToy() || score() > 0)) {
      file();
    }
    player.saves().discard(opening.slot(), lineage);
    player.putAside().remove(opening.slot());
  }

  /** Saves a game that is being left, and files its score so far. */
  @Override
  public void cancel() {
    if (!cancelled && isUnderWay()) {
      saveNow();
      player.putAside().put(opening.slot(), snapshot());
      if (score() > 0) {
        file();
      } else {
        noteDailyResult();
      }
    }
    stop();
  }

  private void stop() {
    cancelled = true;
    subscription.cancel();
    timer.cancel();
  }

  private void file() {
    player.scores().record(recording(false));
    noteDailyResult();
  }

  private void noteDailyResult() {
    if (!opening.daily().isEmpty()) {
      String how = match.status() instanceof Status.Over over ? " " + over.summary() : "";
      String result =
          isToy()
              ? match.timeline().tick() + " steps"
              : score() + (score() == 1 ? " point" : " points");
      player.noteDailyResult(
          "Gridcade daily "
              + opening.daily()
              + ", "
              + opening.game().title()
              + ": "
              + result
              + (assisted && !isToy() ? ", with help." : ".")
              + how);
    }
  }

  private long score() {
    return opening.game().game().score(match.state(), seat);
  }

  private boolean isToy() {
    return opening.game().traits().contains(Trait.SANDBOX);
  }

  /** Returns the work of writing the game down as it is now. A toy's save has no history. */
  private Supplier<Recording> recording(boolean isSave) {
    Timeline<S> timeline = isSave && isToy() ? Timeline.from(match.state()) : match.timeline();
    RecordingHeader.Outcome outcome = RecordingHeader.Outcome.of(match.status(), seat);
    GameProvider<S> game = opening.game();
    RecordingHeader header =
        new RecordingHeader(
            game.id(),
            game.revision(),
            lineage,
            player.name(),
            arcade.calendar().instant(),
            opening.variant(match.state()),
            opening.daily(),
            score(),
            timeline.tick(),
            isToy() ? RecordingHeader.Outcome.UNSCORED : outcome,
            assisted);
    return () -> Recording.of(header, opening.setup(), game.game(), timeline);
  }
}
