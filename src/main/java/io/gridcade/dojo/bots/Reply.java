package io.gridcade.dojo.bots;

/**
 * All that came of asking a bot for a move.
 *
 * @param output what it said besides: its standard error, or its shout
 * @param fault why the answer cannot be used, or empty
 */
public record Reply(String answer, String output, long millis, String fault) {
  Reply withFault(String newFault) {
    return new Reply(answer, output, millis, newFault);
  }
}
