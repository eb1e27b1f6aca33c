package io.gridcade.games.pegs;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Bot;
import io.gridcade.api.Judge;
import io.gridcade.api.Move;
import io.gridcade.api.Reviewer;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays and judges Peg Thing. It remembers its last plan, and never trades that for a worse one.
 */
final class Solver implements Bot<PegsState>, Judge<PegsState>, Reviewer<PegsState> {
  /**
   * Wide enough to win the English board from every hole, which a hint must do however little time
   * it has.
   */
  private static final int SURE_WIDTH = 4096;

  private @Nullable PegBoard board;
  private @Nullable ExactSolver exact;
  private @Nullable Plan last;

  Plan plan(PegsState state, BooleanSupplier stop) {
    return plan(state, 0, stop);
  }

  private synchronized Plan plan(PegsState state, int leastWidth, BooleanSupplier stop) {
    if (!state.board().equals(board)) {
      board = state.board();
      exact = board.holes() <= ExactSolver.MOST_HOLES ? new ExactSolver(board) : null;
      last = null;
    }
    Optional<Plan> known = last == null ? Optional.empty() : last.from(state.pegs());
    Plan plan =
        known
            .filter(Plan::proven)
            .orElseGet(
                () ->
                    exact != null
                        ? exact.solve(state.pegs())
                        : new BeamSolver(state.board()).solve(state.pegs(), leastWidth, stop));
    last = known.filter(old -> old.pegsLeft() < plan.pegsLeft()).orElse(plan);
    return last;
  }

  @Override
  public Optional<String> choose(PegsState state, int seat, BooleanSupplier stop) {
    PegsState begun = state.begun();
    List<Long> positions =
        plan(begun, begun.board().isTriangle() ? 0 : SURE_WIDTH, stop).positions();
    Optional<String> jump =
        begun.board().jumps(begun.pegs()).stream()
            .filter(line -> positions.contains(begun.pegs() ^ line.holes()))
            .findFirst()
            .map(PegBoard.Jump::text);
    return jump.isEmpty() && state.phase() != PegsState.Phase.PLAYING
        ? Optional.of(PegBoard.name(state.firstEmpty()))
        : jump;
  }

  @Override
  public Optional<Mistake> assess(PegsState before, Move move, BooleanSupplier stop) {
    PegsState after = new PegsGame().enqueue(before, move);
    if (before.phase() != PegsState.Phase.PLAYING || after.jumpsMade() <= before.jumpsMade()) {
      return Optional.empty();
    }
    // What a later position can reach, this one can too, so a plan made for that one still counts.
    Plan played = plan(after, SURE_WIDTH, stop);
    last =
        new Plan(
            ImmutableList.<Long>builder().add(before.pegs()).addAll(played.positions()).build(),
            false);
    int best = plan(before, SURE_WIDTH, stop).pegsLeft();
    return best >= played.pegsLeft()
        ? Optional.empty()
        : choose(before, 0, () -> true)
            .map(
                better ->
                    new Mistake(
                        better,
                        played.pegsLeft() - best,
                        "from "
                            + best
                            + " to "
                            + played.pegsLeft()
                            + " pegs at "
                            + (played.proven() ? "best" : "the coach's best")));
  }

  @Override
  public Optional<Outlook> judge(PegsState state, BooleanSupplier stop) {
    if (state.phase() != PegsState.Phase.PLAYING) {
      return Optional.empty();
    }
    Plan plan = plan(state, stop);
    if (plan.pegsLeft() == 1) {
      return Optional.of(new Outlook(Verdict.SOLVABLE, "One peg: within reach"));
    }
    if (plan.proven() || !state.board().couldEndWithOne(state.pegs())) {
      return Optional.of(
          new Outlook(
              Verdict.LOST,
              "One peg: out of reach"
                  + (plan.proven() ? ", " + plan.pegsLeft() + " at best" : "")));
    }
    return Optional.of(new Outlook(Verdict.UNKNOWN, "One peg: unknown"));
  }
}
