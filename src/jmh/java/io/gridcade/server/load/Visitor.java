package io.gridcade.server.load;

import java.io.IOException;

/** A known player's connection. */
interface Visitor {
  void type(String keys) throws IOException;

  void hangUp() throws IOException;
}
