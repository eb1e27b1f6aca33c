package io.gridcade.server.ssh;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.apache.sshd.server.auth.pubkey.AuthorizedKeyEntriesPublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;

/**
 * One line of an {@code authorized_keys} file, as sshd(8) describes it. MINA's own parser refuses
 * escaped quotes, and takes any word for an option.
 *
 * @param check knows the key, and enforces the options that say who may use it
 * @param command what is run whatever the client asks for
 */
record AuthorizedKey(
    PublickeyAuthenticator check,
    Optional<String> command,
    ImmutableMap<String, String> environment,
    boolean allowsTerminal) {
  private static final Pattern OPTION =
      Pattern.compile("\\G([\\w-]++)(?:=\"((?:\\\\\"|[^\"])*+)\")?(,|[ \\t]++)");
  private static final Pattern KEY =
      Pattern.compile("((?:ssh|ecdsa|sk)-[\\w@.-]+)[ \\t]+(\\S+).*", Pattern.DOTALL);
  private static final ImmutableSet<String> ONE_VALUE =
      ImmutableSet.of("command", "expiry-time", "from", "principals");
  private static final ImmutableSet<String> MANY_VALUES =
      ImmutableSet.of("environment", "permitlisten", "permitopen", "tunnel");
  private static final String FLAGS =
      "cert-authority|restrict|(no-)?(pty|touch-required|verify-required|user-rc|(agent|port|x11)-forwarding)";

  /**
   * Reads a line that is neither blank nor a comment.
   *
   * @throws BadInputException with the cause
   */
  static AuthorizedKey parse(String line) {
    Map<String, String> options = new HashMap<>();
    Map<String, String> environment = new HashMap<>();
    boolean allowsTerminal = true;
    int keyAt = 0;
    Matcher option = OPTION.matcher(line);
    for (boolean more = !KEY.matcher(line).matches();
        more && option.find();
        more = option.group(3).equals(",")) {
      String name = Ascii.toLowerCase(option.group(1));
      String value = Strings.nullToEmpty(option.group(2)).replace("\\\"", "\"");
      checkOption(name, Optional.ofNullable(option.group(2)), options.put(name, value) != null);
      if (name.equals("environment")) {
        environment.putIfAbsent(
            value.substring(0, value.indexOf('=')), value.substring(value.indexOf('=') + 1));
      }
      allowsTerminal = name.equals("pty") || (allowsTerminal && !name.matches("restrict|no-pty"));
      keyAt = option.end();
    }
    return new AuthorizedKey(
        check(line.substring(keyAt), options),
        Optional.ofNullable(options.get("command")),
        ImmutableMap.copyOf(environment),
        allowsTerminal);
  }

  private static void checkOption(String name, Optional<String> value, boolean isRepeated) {
    boolean takesValue = ONE_VALUE.contains(name) || MANY_VALUES.contains(name);
    if (!takesValue && !name.matches(FLAGS)) {
      throw new BadInputException(
          BadInputException.quote(name) + " is no type of key and no option");
    }
    String form =
        switch (name) {
          case "expiry-time" -> "\\d{8}(\\d{4}(\\d\\d)?)?Z?";
          case "environment" -> "\\w+=.*";
          case "from", "principals" -> ".+";
          default -> ".*";
        };
    if (takesValue ? value.filter(text -> text.matches(form)).isEmpty() : value.isPresent()) {
      throw new BadInputException(
          "the option "
              + name
              + (takesValue ? " needs a valid value in double quotes" : " takes no value"));
    }
    if (isRepeated && ONE_VALUE.contains(name)) {
      throw new BadInputException("the option " + name + " is given twice");
    }
  }

  private static PublickeyAuthenticator check(String key, Map<String, String> options) {
    if (options.containsKey("principals") && !options.containsKey("cert-authority")) {
      throw new BadInputException("the option principals needs cert-authority");
    }
    Matcher parts = KEY.matcher(key);
    try {
      checkArgument(parts.matches());
      AuthorizedKeyEntry entry =
          PublicKeyEntry.parsePublicKeyEntry(
              new AuthorizedKeyEntry(), parts.group(1) + " " + parts.group(2));
      entry.setLoginOptions(options);
      return new AuthorizedKeyEntriesPublickeyAuthenticator(
          "listed", null, List.of(entry), PublicKeyEntryResolver.FAILING);
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw new BadInputException("it has no whole public key", e);
    }
  }
}
