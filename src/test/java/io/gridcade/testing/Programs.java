package io.gridcade.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs the programs that end-to-end tests need. */
public final class Programs {
  private Programs() {}

  /** How a program ended. */
  public record Result(int status, String out, String err) {}

  /** Returns the launcher of the build under test. */
  public static String gridcade() {
    return System.getProperty("gridcade.distribution") + "/bin/gridcade";
  }

  /** Returns the path of a program. Without it the test is skipped, or fails if CI is true. */
  public static String require(String name) {
    Optional<Path> found =
        Splitter.on(':')
            .splitToStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    assume(found.isPresent(), name + " is not installed");
    return found.orElseThrow().toString();
  }

  /** Skips the test if this machine lacks something, or fails it if CI is true. */
  public static void assume(boolean present, String otherwise) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as(otherwise).isTrue();
    }
    assumeTrue(present, otherwise);
  }

  /** Returns a builder whose program keeps all its files in a folder. */
  public static ProcessBuilder in(Path home, String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    for (String kind : List.of("data", "state", "config", "cache")) {
      builder
          .environment()
          .put("XDG_" + kind.toUpperCase(Locale.ROOT) + "_HOME", home.resolve(kind).toString());
    }
    builder
        .environment()
        .keySet()
        .removeAll(
            List.of(
                "NO_COLOR", "COLORTERM", "LC_ALL", "LC_CTYPE", "TMUX", "DISPLAY", "SSH_AUTH_SOCK"));
    builder.environment().put("LANG", "C.UTF-8");
    return builder;
  }

  public static Result run(Path home, String... command) {
    return run(in(home, command), "");
  }

  /** Runs a program to its end, with some input. */
  public static Result run(ProcessBuilder builder, String input) {
    try {
      Path folder = Files.createTempDirectory("gridcade-run");
      File in = Files.writeString(folder.resolve("in"), input).toFile();
      Process process =
          builder
              .redirectInput(in)
              .redirectOutput(folder.resolve("out").toFile())
              .redirectError(folder.resolve("err").toFile())
              .start();
      try {
        assertThat(process.waitFor(120, TimeUnit.SECONDS))
            .as("%s ends", builder.command())
            .isTrue();
        return new Result(
            process.exitValue(),
            Files.readString(folder.resolve("out")),
            Files.readString(folder.resolve("err")));
      } finally {
        process.destroyForcibly();
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Waits for a value to pass a test, and returns it. */
  public static <T> T await(Supplier<T> source, Predicate<T> test) {
    long deadline = System.nanoTime() + Duration.ofSeconds(30).toNanos();
    T value = source.get();
    while (!test.test(value)) {
      assertThat(System.nanoTime() < deadline).as("still waiting, with:%n%s", value).isTrue();
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
      value = source.get();
    }
    return value;
  }

  /** Makes an SSH key for each name. */
  public static void makeKeys(Path home, String... names) {
    for (String name : names) {
      assertThat(
              run(home, require("ssh-keygen"), "-q", "-N", "", "-t", "ed25519", "-f", name)
                  .status())
          .isZero();
    }
  }

  /** Makes a certificate for localhost, as NAME.crt and NAME.key. */
  public static void makeCertificate(Path home, String name, String keyType) {
    assertThat(
            run(
                    home,
                    "sh",
                    "-c",
                    require("openssl")
                        + " req -x509 -nodes -days 2 -newkey "
                        + keyType
                        + " -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout "
                        + name
                        + ".key -out "
                        + name
                        + ".crt")
                .status())
        .isZero();
  }

  /** Sends a signal to a process, or with a negative number to a group. */
  public static void signal(String name, long process) {
    assertThat(run(Path.of("."), "sh", "-c", "kill -" + name + " " + process).status()).isZero();
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Runs a line of shell as an ordinary user, in a folder that has the build as {@code copy}. */
  public static Result runAsOrdinaryUser(Path home, String line) {
    // A copy, since the checkout may be in a folder that only its owner can enter.
    run(home, "cp", "-pR", System.getProperty("gridcade.distribution"), "copy");
    run(home, "chmod", "-R", "a+rwX", ".");
    String nameless =
        System.getProperty("user.name").equals("root")
            ? "setpriv --reuid 54321 --regid 54321 --clear-groups "
            : "";
    // With no cache, nothing is left at work in the folder afterwards.
    return run(home, "sh", "-c", "XDG_CACHE_HOME=/dev/null " + nameless + "sh -c \"$0\"", line);
  }
}
