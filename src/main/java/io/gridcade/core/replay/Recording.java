package io.gridcade.core.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Game;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Setup;
import io.gridcade.core.match.MoveLog;
import io.gridcade.core.match.Timeline;
import java.util.Optional;

/**
 * A game as text: a replay or, with the state that it had reached, a save.
 *
 * @param setup without the text of any files, which the states have taken in
 * @param endHash the hash of the state after the last tick
 */
public record Recording(
    RecordingHeader header,
    Setup setup,
    String start,
    ImmutableList<MoveLog.Entry> moves,
    String endHash,
    Optional<String> state) {
  /** Records a game as a save. */
  public static <S> Recording of(
      RecordingHeader header, Setup setup, Game<S> game, Timeline<S> timeline) {
    String end = game.encode(timeline.state());
    // A game that has only begun is its own start, which halves the save of a huge pattern.
    boolean begun = timeline.tick() > 0 || !timeline.log().isEmpty();
    return new Recording(
        header,
        new Setup(
            setup.seed(), setup.classic(), setup.window(), setup.options(), ImmutableMap.of()),
        begun ? game.encode(timeline.start()) : end,
        timeline.log().entries(),
        hash(end),
        Optional.of(begun ? end : ""));
  }

  static String hash(String state) {
    return Hashing.sha256()
        .hashString(state.lines().map(String::stripTrailing).collect(joining("\n")), UTF_8)
        .toString();
  }

  public Recording asReplay() {
    return new Recording(header, setup, start, moves, endHash, Optional.empty());
  }

  /**
   * Returns the game as a save left it.
   *
   * @throws BadInputException if its states cannot be read
   */
  public <S> Timeline<S> resume(GameProvider<S> provider) {
    String reached = state.orElseThrow(() -> new BadInputException("it is a replay, not a save"));
    S now = provider.game().decode(reached.isEmpty() ? start : reached);
    // Under other rules the old moves would not lead here, so the record starts afresh.
    return reached.isEmpty() || header.revision() != provider.revision()
        ? Timeline.from(now)
        : new Timeline<>(provider.game().decode(start), now, header.ticks(), MoveLog.of(moves));
  }
}
