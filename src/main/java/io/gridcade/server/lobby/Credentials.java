package io.gridcade.server.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.net.InetAddress;
import java.util.Optional;

/**
 * Who is connecting, and from where.
 *
 * @param proof what they have proved that they hold, such as a key's fingerprint; none for a guest
 * @param wishedName any text at all
 */
public record Credentials(Optional<String> proof, String wishedName, InetAddress address) {
  /** Returns the name under which their things are stored, which tells nothing of the proof. */
  Optional<String> owner() {
    return proof.map(text -> Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 32));
  }
}
