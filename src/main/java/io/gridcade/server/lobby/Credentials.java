package io.gridcade.server.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.net.InetAddress;
import java.util.Optional;

/**
 * Who is connecting, and from where.
 *
 * @param proof what they have proved that they hold: a key's fingerprint or a cookie; none for a
 *     guest
 * @param formerProof what their things may still be stored under
 * @param wishedName any text at all
 */
public record Credentials(
    Optional<String> proof, Optional<String> formerProof, String wishedName, InetAddress address) {
  /** Returns the name under which someone's things are stored, which tells nothing of the proof. */
  public static String ownerOf(String proof) {
    return Hashing.sha256().hashString(proof, UTF_8).toString().substring(0, 32);
  }

  Optional<String> owner() {
    return proof.map(Credentials::ownerOf);
  }

  /** Returns what the log may say of the proof. */
  String means() {
    return proof.map(text -> text.startsWith("SHA256:") ? text : "a cookie").orElse("no key");
  }
}
