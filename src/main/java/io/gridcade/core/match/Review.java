package io.gridcade.core.match;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Move;
import io.gridcade.api.Reviewer;
import io.gridcade.core.resources.Bundled;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * One of the moves of a game that cost most, by its coach.
 *
 * @param number counted from 1
 */
public record Review<S>(int number, S before, Move move, Reviewer.Mistake mistake) {
  private static final int MOST = 5;
  private static final int LAST_MOVES = 5000;
  private static final Duration TIME = Duration.ofSeconds(5);

  public static boolean isOffered(GameProvider<?> game) {
    return Bundled.coach(game).filter(Reviewer.class::isInstance).isPresent();
  }

  /** Finds them, in the order played. It works back from the end for as long as its time lasts. */
  @SuppressWarnings("unchecked") // A coach has one type of state.
  public static <S> ImmutableList<Review<S>> of(GameProvider<S> game, Timeline<S> played) {
    Reviewer<S> reviewer = (Reviewer<S>) Bundled.coach(game).orElseThrow();
    List<MoveLog.Entry> moves = played.log().entries();
    Deque<S> states = new ArrayDeque<>();
    Timeline<S> timeline = Timeline.from(played.start());
    for (int i = 0; i < moves.size(); i++) {
      if (i >= moves.size() - LAST_MOVES) {
        states.push(timeline.state());
      }
      timeline = timeline.play(game.game(), moves.get(i).move());
    }
    BooleanSupplier stop = Deadline.after(TIME);
    List<Review<S>> found = new ArrayList<>();
    for (int number = moves.size(); !states.isEmpty() && !stop.getAsBoolean(); number--) {
      S before = states.pop();
      Move move = moves.get(number - 1).move();
      Optional<Reviewer.Mistake> mistake = reviewer.assess(before, move, () -> true);
      if (mistake.isPresent()) {
        found.add(new Review<>(number, before, move, mistake.get()));
      }
    }
    return found.stream()
        .sorted(Comparator.comparingDouble(review -> -review.mistake.cost()))
        .limit(MOST)
        .sorted(Comparator.comparingInt(Review::number))
        .collect(toImmutableList());
  }
}
