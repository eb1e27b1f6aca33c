package io.gridcade.dojo.bots;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.gridcade.api.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The command that runs a bot under bubblewrap, cut off from the network and from all but its own
 * files.
 */
final class Sandbox {
  static final long MOST_MEMORY = 512L << 20;

  private static final int SCRATCH_BYTES = 16 << 20;
  private static final int MOST_PROCESSES = 64;

  /**
   * Under root, each bot that runs at once has a user of its own, and so its own count of
   * processes.
   */
  private static final int FIRST_USER = 65_400;

  /** A JVM would size itself by the whole machine. */
  private static final ImmutableMap<String, String> ENVIRONMENT =
      ImmutableMap.of(
          "PATH",
          "/usr/local/bin:/usr/bin:/bin",
          "HOME",
          "/tmp",
          "LANG",
          "C.UTF-8",
          "JAVA_TOOL_OPTIONS",
          "-XX:MaxRAM=512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1");

  private final boolean isRoot = isRoot();
  private final List<String> system = new ArrayList<>();
  private final String filter = SyscallFilter.forPrintf();

  Sandbox() {
    for (String name : List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")) {
      Collections.addAll(system, "--ro-bind-try", name, name);
    }
    // Of /etc, only what programs need in order to start.
    for (String name : Objects.requireNonNullElse(new File("/etc").list(), new String[0])) {
      if (name.matches("alternatives|ld\\.so\\..*|java.*|python.*|perl|php.*")) {
        Collections.addAll(system, "--ro-bind-try", "/etc/" + name, "/etc/" + name);
      }
    }
  }

  /** The JDK's UnixSystem takes a user with no passwd entry for root. */
  private static boolean isRoot() {
    try {
      return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    } catch (IOException e) {
      throw new BadInputException(
          "the sandbox needs Linux; pass --no-sandbox if you trust every bot", e);
    }
  }

  /** Returns a command that ends by itself after its lifetime, even if no one is left to end it. */
  List<String> command(Path folder, int slot, Duration lifetime, List<String> program) {
    List<String> command =
        Lists.newArrayList("sh", "-c", "printf \"$0\" | exec \"$@\" 4<&0 </dev/null", filter);
    // No --new-session: the sandbox's first process must stay in the group that is killed, since
    // --die-with-parent misses a parent that dies early.
    command.addAll(
        Splitter.on(' ')
            .splitToList(
                "nice bwrap --seccomp 4 --die-with-parent --unshare-ipc --unshare-pid --unshare-net"
                    + " --unshare-uts --unshare-cgroup-try --clearenv"));
    command.addAll(isRoot ? List.of() : List.of("--unshare-user"));
    command.addAll(List.of("--perms", "0755", "--dir", "/etc"));
    command.addAll(system);
    // The bot's own files, and nowhere to write but the scratch folder.
    Collections.addAll(command, "--ro-bind", folder.toAbsolutePath().toString(), "/bot");
    command.addAll(
        Splitter.on(' ')
            .splitToList(
                "--proc /proc --dev /dev --perms 0777 --size "
                    + SCRATCH_BYTES
                    + " --tmpfs /tmp --remount-ro /dev --remount-ro / --chdir /bot"));
    ENVIRONMENT.forEach((name, value) -> Collections.addAll(command, "--setenv", name, value));
    Collections.addAll(command, "--", "timeout", "-s", "KILL", Long.toString(lifetime.toSeconds()));
    String user = Integer.toString(FIRST_USER + slot);
    command.addAll(
        isRoot
            ? List.of(
                "setpriv",
                "--reuid",
                user,
                "--regid",
                user,
                "--clear-groups",
                "--no-new-privs",
                "--inh-caps=-all",
                "--bounding-set=-all")
            : List.of());
    Collections.addAll(
        command,
        "prlimit",
        "--nproc=" + MOST_PROCESSES,
        "--data=" + MOST_MEMORY,
        "--core=0",
        "--nofile=256",
        "--");
    command.addAll(program);
    return command;
  }
}
