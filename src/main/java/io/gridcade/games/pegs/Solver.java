package io.gridcade.games.pegs;

import io.gridcade.api.Bot;
import io.gridcade.api.Judge;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays and judges Peg Thing. It remembers its last plan, and never trades that for a worse one.
 */
final class Solver implements Bot<PegsState>, Judge<PegsState> {
  private @Nullable Triangle board;
  private @Nullable ExactSolver exact;
  private @Nullable Plan last;

  synchronized Plan plan(PegsState state, BooleanSupplier stop) {
    if (!state.board().equals(board)) {
      board = state.board();
      exact = board.rows() <= ExactSolver.MOST_ROWS ? new ExactSolver(board) : null;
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
                        : new BeamSolver(state.board()).solve(state.pegs(), stop));
    last = known.filter(old -> old.pegsLeft() < plan.pegsLeft()).orElse(plan);
    return last;
  }

  @Override
  public Optional<String> choose(PegsState state, int seat, BooleanSupplier stop) {
    PegsState begun = state.begun();
    List<Long> positions = plan(begun, stop).positions();
    Optional<String> jump =
        begun.board().jumps(begun.pegs()).stream()
            .filter(line -> positions.contains(begun.pegs() ^ line.holes()))
            .findFirst()
            .map(Triangle.Jump::text);
    return jump.isEmpty() && state.phase() != PegsState.Phase.PLAYING
        ? Optional.of(Triangle.name(state.firstEmpty()))
        : jump;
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
