package io.gridcade.core.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.gridcade.api.Bot;
import io.gridcade.api.GameProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Reads files that ship inside the program or a plug-in. */
public final class Bundled {
  private Bundled() {}

  /** Returns a new coach for a game, with the game's own assets to hand. */
  public static <S> Optional<Bot<S>> coach(GameProvider<S> game) {
    return game.coach(name -> bytes(game.getClass(), name));
  }

  /** Returns a resource, named from the root of the class path. */
  public static String text(String resource) {
    return text(Bundled.class, resource);
  }

  /**
   * Returns a resource of a class's own jar, named from its package unless it starts with a slash.
   */
  public static String text(Class<?> owner, String resource) {
    return new String(bytes(owner, resource), UTF_8);
  }

  private static byte[] bytes(Class<?> owner, String resource) {
    String path =
        resource.startsWith("/")
            ? resource
            : owner.getPackageName().replace('.', '/') + "/" + resource;
    // Asking the class's module spares a search through every module of the JDK.
    try (InputStream stored =
            requireNonNull(owner.getModule().getResourceAsStream(path), resource);
        InputStream in = resource.endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
