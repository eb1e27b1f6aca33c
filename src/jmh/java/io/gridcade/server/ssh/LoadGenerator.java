package io.gridcade.server.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;

/**
 * Starts a server on the loopback address, has players with keys play Snake on it at ten ticks a
 * second, and reports how late their frames arrive. Then lets connections come and go.
 *
 * <p>Arguments: players (at most 500), seconds (at most 120), connections (at most 2,000), and
 * optionally {@code rough}, which adds players who run huge Life steps, or flags for the server.
 */
final class LoadGenerator {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final long TICK = 100_000_000;

  private final SshClient client = SshClient.setUpDefaultClient();
  private final Process server;
  private final int port;
  private volatile boolean measuring;

  /** Notes when each frame comes. */
  private final class Arrivals extends OutputStream {
    final List<Long> times = Collections.synchronizedList(new ArrayList<>());

    @Override
    public void write(int one) {
      write(new byte[1], 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      if (measuring) {
        times.add(System.nanoTime());
      }
    }

    /** Lateness counts from the grid of deadlines that the earliest frame lies on. */
    LongStream lateness() {
      long[] all = Longs.toArray(times);
      long origin =
          Arrays.stream(all)
              .boxed()
              .min(
                  Comparator.comparingLong(
                      start ->
                          Arrays.stream(all).map(time -> Math.floorMod(time - start, TICK)).sum()))
              .orElse(0L);
      return Arrays.stream(all).map(time -> Math.floorMod(time - origin, TICK));
    }
  }

  private LoadGenerator(List<String> flags) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "target/gridcade/bin/gridcade",
                "serve",
                "--ssh-port",
                "0",
                "--http-port",
                "0",
                "--max-players",
                "600",
                "--max-per-address",
                "600",
                "--data-dir",
                Files.createTempDirectory(Path.of("target"), "load").toString()));
    command.addAll(flags);
    server = new ProcessBuilder(command).redirectErrorStream(true).start();
    Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
    List<String> greeting =
        server.inputReader().lines().takeWhile(line -> !line.contains("Ctrl-C")).toList();
    greeting.forEach(System.out::println);
    port = Integer.parseInt(String.join(" ", greeting).replaceAll(".*ssh -p (\\d+).*", "$1"));
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
    client.setKeyExchangeFactories(
        client.getKeyExchangeFactories().stream()
            .filter(kex -> kex.getName().equals(BuiltinDHFactories.Constants.CURVE25519_SHA256))
            .toList());
    org.apache.sshd.core.CoreModuleProperties.TCP_NODELAY.set(client, true);
    client.start();
  }

  public static void main(String[] arguments) throws Exception {
    List<String> rest = List.of(arguments).subList(3, arguments.length);
    LoadGenerator load =
        new LoadGenerator(rest.stream().filter(word -> !word.equals("rough")).toList());
    load.play(
        Math.min(500, Integer.parseInt(arguments[0])),
        Math.min(120, Integer.parseInt(arguments[1])),
        rest.contains("rough"));
    load.churn(Math.min(2000, Integer.parseInt(arguments[2])));
    System.exit(0);
  }

  private ChannelExec connect(String command, OutputStream screen)
      throws IOException, GeneralSecurityException {
    ClientSession session = client.connect("load", "127.0.0.1", port).verify(PATIENCE).getSession();
    session.addPublicKeyIdentity(KeyPairGenerator.getInstance("EC").generateKeyPair());
    session.auth().verify(PATIENCE);
    ChannelExec channel = session.createExecChannel(command);
    channel.setUsePty(true);
    channel.setPtyType("xterm-256color");
    channel.setOut(screen);
    channel.open().verify(PATIENCE);
    return channel;
  }

  private static void type(ChannelExec channel, String keys) throws IOException {
    channel.getInvertedIn().write(keys.getBytes(UTF_8));
    channel.getInvertedIn().flush();
  }

  private void play(int players, int seconds, boolean rough) throws Exception {
    List<Arrivals> screens = Stream.generate(Arrivals::new).limit(players).toList();
    List<ChannelExec> channels = new ArrayList<>();
    for (Arrivals screen : screens) {
      channels.add(connect("snake --classic --tick 100", screen));
    }
    for (int i = 0; rough && i < 2; i++) {
      channels.add(connect("life --rule B34/S34", OutputStream.nullOutputStream()));
    }
    Thread.sleep(10_000);
    Duration cpu = server.info().totalCpuDuration().orElseThrow();
    long start = System.nanoTime();
    measuring = true;
    // Each player turns once a second, in a staircase that never crashes.
    for (long turn = 0; turn < (long) seconds * channels.size(); turn++) {
      LockSupport.parkNanos(start + turn * 1_000_000_000L / channels.size() - System.nanoTime());
      int who = (int) (turn % channels.size());
      type(
          channels.get(who),
          who >= players ? ":goto 1e9\r" : turn / channels.size() % 2 == 0 ? "j" : "l");
    }
    measuring = false;
    double cores =
        (double) server.info().totalCpuDuration().orElseThrow().minus(cpu).toNanos()
            / (System.nanoTime() - start);
    long[] late = screens.stream().flatMapToLong(Arrivals::lateness).sorted().toArray();
    System.out.printf(
        "%d players: %.2f frames a second each; late by %.1f ms at the median, %.1f at the 99th"
            + " percentile; %.0f%% of a core; %s resident at most; %s threads%n",
        players,
        (double) late.length / players / seconds,
        late[late.length / 2] / 1e6,
        late[late.length * 99 / 100] / 1e6,
        100 * cores,
        status("VmHWM"),
        status("Threads"));
    channels.forEach(channel -> channel.getSession().close(true));
  }

  private void churn(int connections) throws Exception {
    if (connections > 0) {
      report("before");
      for (int i = 0; i < connections; i++) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        ChannelExec channel =
            connect(List.of("--ascii", "snake --classic", "2048", "join snake").get(i % 4), screen);
        for (int waits = 0; screen.size() == 0 && waits < 5000; waits++) {
          Thread.sleep(1);
        }
        channel.getSession().close(true);
      }
      report("after " + connections + " connections");
    }
  }

  private void report(String when) throws Exception {
    // A dropped player's place in a room is kept for 30 s, and an idle worker for 5.
    Thread.sleep(36_000);
    Process jcmd =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/jcmd",
                Long.toString(server.pid()),
                "GC.class_histogram")
            .start();
    String total = jcmd.inputReader().lines().reduce("", (first, second) -> second);
    System.out.printf(
        "%s: %.1f MB of live heap, %s threads, %d descriptors%n",
        when,
        Long.parseLong(total.replaceAll(".* ", "")) / 1048576.0,
        status("Threads"),
        new File("/proc/" + server.pid() + "/fd").list().length);
  }

  private String status(String field) throws IOException {
    return Files.readString(Path.of("/proc/" + server.pid() + "/status"))
        .replaceAll("(?s).*" + field + ":\\s*([^\\n]*).*", "$1");
  }
}
