package io.gridcade.dojo.bots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A bot's program and all that it starts, none of which outlives this object or the JVM. */
final class BotProcess implements AutoCloseable {
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  /** Kills the process group once standard input ends, which it also does if the JVM is killed. */
  private static final String SUPERVISOR =
      "exec 3<&0 </dev/null; (read -r _ <&3; kill -KILL -$$) >/dev/null 2>&1 & exec \"$@\" 3<&-";

  final Process process;

  private final boolean isSandboxed;

  /** Starts a command in a session of its own, which a Ctrl-C in the terminal does not reach. */
  BotProcess(List<String> command, Path folder, boolean isSandboxed) throws IOException {
    List<String> supervised =
        new ArrayList<>(Files.exists(SETSID) ? List.of(SETSID.toString()) : List.of());
    Collections.addAll(supervised, "sh", "-c", SUPERVISOR, "sh");
    supervised.addAll(command);
    this.process = new ProcessBuilder(supervised).directory(folder.toFile()).start();
    this.isSandboxed = isSandboxed;
  }

  /** Returns the bytes that all its processes hold. A limit of the kernel's is for each alone. */
  long memory() {
    return process.descendants().mapToLong(BotProcess::memory).sum();
  }

  private static long memory(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1).stream()
          .filter(line -> line.startsWith("VmRSS:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }

  @Override
  public void close() {
    if (!isSandboxed) {
      // Outside a sandbox, a child can leave the group.
      process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    // This closes standard input too.
    process.destroyForcibly().onExit().join();
  }
}
