package io.gridcade.arcade.play;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Rng;
import io.gridcade.api.Seat;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.api.Trait;
import io.gridcade.arcade.settings.FileAccess;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.arcade.settings.Settings;
import io.gridcade.core.match.Timeline;
import io.gridcade.core.replay.Recording;
import io.gridcade.core.replay.RecordingHeader;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * A game ready to be sat down at.
 *
 * @param undoable what undoing would lead to, the latest first
 * @param lineage tells this game from every other
 * @param daily the date of the challenge, or empty
 * @param isNew whether it has only just been set up, and so starts unpaused
 */
public record GameSnapshot<S>(
    GameProvider<S> game,
    Setup setup,
    Timeline<S> timeline,
    ImmutableList<Timeline<S>> undoable,
    String lineage,
    String daily,
    boolean assisted,
    boolean isNew) {
  /** What a daily game that fits itself to the window is told it has. */
  private static final Size DAILY_WINDOW = new Size(80, 22);

  /** Returns the work of finding or setting up a game, which may be slow and is for the pool. */
  public static Supplier<GameSnapshot<?>> finder(
      GameRequest request, Arcade arcade, Player player, Size room) {
    String daily = request.kind() == GameRequest.Kind.DAILY ? arcade.today() : "";
    String slot = GameRequest.slot(request.game(), !daily.isEmpty());
    Optional<GameSnapshot<?>> atHand = Optional.ofNullable(player.putAside().get(slot));
    Settings settings = player.settings();
    long seed = arcade.seeds().getAsLong();
    return () -> {
      Optional<GameSnapshot<?>> left =
          request.afresh()
              ? Optional.empty()
              : atHand.isPresent()
                  ? atHand
                  : player.saves().load(slot, saved -> resumed(request.game(), saved));
      if (left.isPresent() && left.get().daily.equals(daily)) {
        return left.get();
      }
      Setup setup =
          daily.isEmpty()
              ? request.setup(settings, player.files(), room, seed)
              : dailySetup(request.game(), settings, daily);
      return fresh(request.game(), setup, daily);
    };
  }

  /**
   * Returns the work of setting up the next game of a series, or this one again for a new window.
   */
  public Supplier<GameSnapshot<S>> successor(Player player, Size room, boolean sameSeed) {
    Settings settings = player.settings();
    long seed = sameSeed ? setup.seed() : new Rng(setup.seed()).next().bits();
    return () ->
        fresh(
            game,
            daily.isEmpty()
                ? GameRequest.like(game, setup, seed).setup(settings, player.files(), room, seed)
                : dailySetup(game, settings, daily),
            daily);
  }

  static <S> GameSnapshot<S> fresh(GameProvider<S> game, Setup setup, String daily) {
    return new GameSnapshot<>(
        game,
        setup,
        Timeline.from(game.game().start(setup)),
        ImmutableList.of(),
        newLineage(),
        daily,
        false,
        true);
  }

  static String newLineage() {
    return Long.toHexString(java.util.concurrent.ThreadLocalRandom.current().nextLong());
  }

  private static <S> GameSnapshot<S> resumed(GameProvider<S> game, Recording saved) {
    RecordingHeader header = saved.header();
    Timeline<S> timeline = saved.resume(game);
    return new GameSnapshot<>(
        game,
        saved.setup(),
        timeline,
        undoable(game, saved.setup(), timeline),
        header.lineage(),
        header.daily(),
        header.assisted(),
        false);
  }

  private static <S> ImmutableList<Timeline<S>> undoable(
      GameProvider<S> game, Setup setup, Timeline<S> timeline) {
    if (!game.traits().contains(Trait.UNDO) || game.traits().contains(Trait.REAL_TIME)) {
      return ImmutableList.of();
    }
    List<Seat<S>> seats = game.seats(setup);
    return timeline.retrace(
        game.game(), move -> game.isTurn(move) && seats.get(move.seat()).bot().isEmpty());
  }

  private static Setup dailySetup(GameProvider<?> game, Settings settings, String date) {
    Rng day = new Rng(new Rng((game.id() + " " + date).hashCode()).next().bits());
    return new GameRequest(
            game, GameRequest.Kind.USUAL, game.daily(day), OptionalLong.empty(), true)
        .setup(settings.untouched(), FileAccess.NONE, DAILY_WINDOW, day.state());
  }

  String slot() {
    return GameRequest.slot(game, !daily.isEmpty());
  }

  /** Returns the name of the table that a state of this game competes in. */
  String variant(S state) {
    StringJoiner name = new StringJoiner(" ", setup.classic() ? "classic " : "", "");
    game.variant(setup, state)
        .forEach(
            (option, value) -> {
              if (!value.isEmpty()) {
                name.add(option + "=" + value);
              }
            });
    return !daily.isEmpty()
        ? "daily " + daily
        : name.length() == 0 ? "standard" : name.toString().strip();
  }
}
