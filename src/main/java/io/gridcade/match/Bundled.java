package io.gridcade.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads text that ships inside the program. */
public final class Bundled {
  private Bundled() {}

  /** Returns a resource, named from the root of the class path. */
  public static String text(String resource) {
    // Asking the class's module spares a search through every module of the JDK.
    try (InputStream in = Bundled.class.getModule().getResourceAsStream(resource)) {
      return new String(requireNonNull(in, resource).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
