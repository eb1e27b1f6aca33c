package io.gridcade.server.admin;

import io.gridcade.core.text.Names;

/**
 * Something that a server does not let in.
 *
 * @param value a range of addresses, a player's owner, or a folded name
 * @param label what the host typed
 */
public record Ban(Kind kind, String value, String label) {
  /** What is banned. A name that is banned only gives way to another. */
  public enum Kind {
    ADDRESS,
    PLAYER,
    NAME
  }

  public static Ban ofName(String name) {
    return new Ban(Kind.NAME, Names.fold(name), name);
  }
}
