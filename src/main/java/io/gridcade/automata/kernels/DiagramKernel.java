package io.gridcade.automata.kernels;

import io.gridcade.automata.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Any rule at all, as a binary decision diagram over the nine cells that is evaluated for whole
 * strips at a time. Not safe for two threads.
 */
final class DiagramKernel implements Kernel {
  private static final int INPUTS = 9;

  /** The row (0 above, 2 below) and the column of each bit of a situation. */
  private static final String ROWS = "001222101";

  private static final String COLUMNS = "122210001";

  private final List<Choice> choices = new ArrayList<>();
  private final long[][] inputs = new long[INPUTS][Patch.SIDE];
  private final long[][] values;
  private final int outcome;

  /** Picks between two earlier values by an input. Values 0 and 1 are the constants. */
  private record Choice(int input, int ifDead, int ifAlive) {}

  DiagramKernel(Rule rule) {
    outcome = build(rule, 0, INPUTS, new HashMap<>());
    values = new long[2 + choices.size()][Patch.SIDE];
    Arrays.fill(values[1], -1);
  }

  private int build(Rule rule, int situation, int undecided, Map<Choice, Integer> known) {
    if (undecided == 0) {
      return rule.livesOn(situation) ? 1 : 0;
    }
    int input = undecided - 1;
    Choice choice =
        new Choice(
            input,
            build(rule, situation, input, known),
            build(rule, situation | (1 << input), input, known));
    if (choice.ifDead == choice.ifAlive) {
      return choice.ifDead;
    }
    return known.computeIfAbsent(
        choice,
        fresh -> {
          choices.add(fresh);
          return choices.size() + 1;
        });
  }

  @Override
  public void step(long[] from, long[] to, int rows) {
    for (int input = 0; input < INPUTS; input++) {
      int row = ROWS.charAt(input) - '0';
      int turn = COLUMNS.charAt(input) - '1';
      for (int i = 0; i < rows; i++) {
        inputs[input][i] = Long.rotateRight(from[i + row], turn);
      }
    }
    for (int index = 0; index < choices.size(); index++) {
      Choice choice = choices.get(index);
      long[] input = inputs[choice.input];
      long[] ifDead = values[choice.ifDead];
      long[] ifAlive = values[choice.ifAlive];
      long[] value = values[index + 2];
      for (int i = 0; i < rows; i++) {
        value[i] = (ifDead[i] & ~input[i]) | (ifAlive[i] & input[i]);
      }
    }
    System.arraycopy(values[outcome], 0, to, 0, rows);
  }
}
