package io.gridcade.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** An interactive shell on a real pseudo-terminal, in a tmux server of its own. */
public final class Tmux implements AutoCloseable {
  private static final AtomicInteger SERVERS = new AtomicInteger();

  private final Path home;
  private final String socket;

  public Tmux(Path home) {
    Programs.require("tmux");
    this.home = home;
    this.socket = home.resolve("tmux" + SERVERS.incrementAndGet()).toString();
    String path = "PATH=" + Path.of(Programs.gridcade()).getParent() + ":" + System.getenv("PATH");
    tmux(
        "-f",
        "/dev/null",
        "new",
        "-d",
        "-x",
        "80",
        "-y",
        "24",
        "env",
        path,
        "PS1=ready$ ",
        "HISTFILE=/dev/null",
        "bash",
        "--norc",
        "--noediting");
    await("ready$");
  }

  public String tmux(String... arguments) {
    return Programs.run(
            home,
            Stream.concat(Stream.of("tmux", "-u", "-S", socket), Stream.of(arguments))
                .toArray(String[]::new))
        .out();
  }

  /** Types a line and Enter. */
  public Tmux enter(String line) {
    return type(line).press("Enter");
  }

  public Tmux type(String text) {
    tmux("send-keys", "-l", "--", text);
    return this;
  }

  /** Presses a key, by tmux's name for it. */
  public Tmux press(String key) {
    tmux("send-keys", key);
    return this;
  }

  public String screen() {
    return tmux("capture-pane", "-p");
  }

  public Tmux await(String text) {
    Programs.await(this::screen, screen -> screen.contains(text));
    return this;
  }

  /** Returns the process that the shell is running. */
  public ProcessHandle job() {
    return ProcessHandle.of(Long.parseLong(tmux("display", "-p", "#{pane_pid}").strip()))
        .orElseThrow()
        .children()
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() {
    List<ProcessHandle> jobs =
        ProcessHandle.of(Long.parseLong(tmux("display", "-p", "#{pane_pid}").strip()))
            .orElseThrow()
            .descendants()
            .toList();
    jobs.forEach(ProcessHandle::destroyForcibly);
    tmux("kill-server");
  }
}
