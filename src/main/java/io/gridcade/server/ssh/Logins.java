package io.gridcade.server.ssh;

import io.gridcade.api.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.UserAuthFactory;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKey;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.config.keys.AuthorizedKeysAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/** Who may come in, and whom they have proved to be. */
final class Logins {
  private static final AttributeKey<String> OFFERED = new AttributeKey<>();
  private static final AttributeKey<String> PROVED = new AttributeKey<>();

  private Logins() {}

  /** Lets in any key, and guests with none; or only the keys that a file lists. */
  static void configure(SshServer server, Optional<Path> authorizedKeys) {
    authorizedKeys.ifPresent(Logins::checkKeys);
    PublickeyAuthenticator policy =
        authorizedKeys
            .<PublickeyAuthenticator>map(AuthorizedKeysAuthenticator::new)
            .orElse((name, key, session) -> true);
    server.setPublickeyAuthenticator(
        (name, key, session) -> {
          session.setAttribute(OFFERED, KeyUtils.getFingerPrint(key));
          return policy.authenticate(name, key, session);
        });
    server.setKeyboardInteractiveAuthenticator(new NoQuestions());
    server.setUserAuthFactories(
        authorizedKeys.isPresent()
            ? List.of(new SignedKeys())
            : List.<UserAuthFactory>of(
                new SignedKeys(), UserAuthKeyboardInteractiveFactory.INSTANCE));
  }

  /** MINA reads the file only at a login, when no one is there to be told of a mistake in it. */
  private static void checkKeys(Path file) {
    try {
      for (AuthorizedKeyEntry entry : AuthorizedKeyEntry.readAuthorizedKeys(file)) {
        entry.resolvePublicKey(null, PublicKeyEntryResolver.FAILING);
      }
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw new BadInputException(
          file + " has a line that is no key; it takes public keys, such as those in .pub files",
          e);
    }
  }

  /** Returns the fingerprint of the key that a session has signed with, if it has. */
  static Optional<String> proof(ServerSession session) {
    return Optional.ofNullable(session.getAttribute(PROVED));
  }

  /** MINA asks the authenticator before it checks the signature, so an offer proves nothing. */
  private static final class SignedKeys extends UserAuthPublicKeyFactory {
    @Override
    public UserAuthPublicKey createUserAuth(ServerSession session) {
      return new UserAuthPublicKey(getSignatureFactories()) {
        @Override
        public @Nullable Boolean doAuth(Buffer buffer, boolean init) throws Exception {
          Boolean verified = super.doAuth(buffer, init);
          if (Boolean.TRUE.equals(verified)) {
            session.setAttribute(PROVED, session.getAttribute(OFFERED));
          }
          return verified;
        }
      };
    }
  }

  private static final class NoQuestions implements KeyboardInteractiveAuthenticator {
    @Override
    public InteractiveChallenge generateChallenge(
        ServerSession session, String name, String language, String methods) {
      return new InteractiveChallenge();
    }

    @Override
    public boolean authenticate(ServerSession session, String name, List<String> responses) {
      return true;
    }
  }
}
