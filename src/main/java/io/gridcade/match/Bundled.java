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
    return text(Bundled.class, resource);
  }

  /**
   * Returns a resource of a class's own jar, named from its package unless it starts with a slash.
   */
  public static String text(Class<?> owner, String resource) {
    String path =
        resource.startsWith("/")
            ? resource
            : owner.getPackageName().replace('.', '/') + "/" + resource;
    // Asking the class's module spares a search through every module of the JDK.
    try (InputStream in = owner.getModule().getResourceAsStream(path)) {
      return new String(requireNonNull(in, resource).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
