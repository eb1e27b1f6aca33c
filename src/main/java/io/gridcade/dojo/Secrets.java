package io.gridcade.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes and checks a dojo's codes and keys. */
public final class Secrets {
  static final int CODE_BYTES = 5;
  static final int KEY_BYTES = 12;
  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  /** A request that is refused for want of a code or key. */
  public static final class NotAllowed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotAllowed(String message) {
      super(message);
    }
  }

  static String create(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** A new team may bring its own key, so that it is not locked out if the reply is lost. */
  static String keyOrNew(String proposed) {
    return proposed.matches("[0-9a-f]{" + 2 * KEY_BYTES + "}") ? proposed : create(KEY_BYTES);
  }

  /** Throws {@link NotAllowed} unless a header holds a secret. */
  static void demand(String secret, String given, String otherwise) {
    if (!MessageDigest.isEqual(
        secret.getBytes(UTF_8), Ascii.toLowerCase(given.strip()).getBytes(UTF_8))) {
      throw new NotAllowed(otherwise + (given.isBlank() ? "" : "; the one sent is wrong"));
    }
  }
}
