package io.gridcade.automata.tables;

import io.gridcade.automata.cells.AutomatonException;

/** There is no file for a rule's name. */
public final class MissingRuleException extends AutomatonException {
  private static final long serialVersionUID = 1L;

  private MissingRuleException(String message) {
    super(message);
  }

  /** Takes a rule's name, and what to say of where its file was sought. */
  public static MissingRuleException of(String name, String whereSought) {
    return new MissingRuleException(
        "the rule " + quote(name) + " is not built in and has no .rule file; " + whereSought);
  }
}
