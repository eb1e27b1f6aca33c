package io.gridcade.server.ssh;

import static java.util.Objects.requireNonNull;

import io.gridcade.api.BadInputException;
import io.gridcade.store.files.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Iterator;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;

/** The server's own key: made once, and kept in OpenSSH's format for its owner's eyes only. */
final class HostKey {
  private static final int BITS = 256;

  private HostKey() {}

  static KeyPair loadOrMake(Path file) throws IOException {
    try {
      if (!Files.exists(file)) {
        make(file);
      }
      Iterator<KeyPair> keys = new FileKeyPairProvider(file).loadKeys(null).iterator();
      return keys.next();
    } catch (GeneralSecurityException | RuntimeException e) {
      // A new key would make every player's client warn of an attack, so that is the host's choice.
      throw new BadInputException(
          file + " holds no host key; restore it, or remove it to have a new one made", e);
    }
  }

  private static void make(Path file) throws IOException, GeneralSecurityException {
    Path folder = Folders.createPrivate(requireNonNull(file.toAbsolutePath().getParent()));
    // A temporary file is made with mode 600.
    Path draft = Files.createTempFile(folder, "host-key", ".part");
    try (OutputStream out = Files.newOutputStream(draft)) {
      OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
          KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, BITS), "gridcade", null, out);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
