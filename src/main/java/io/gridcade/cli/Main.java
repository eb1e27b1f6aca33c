package io.gridcade.cli;

import io.gridcade.automata.kernels.VectorSupport;
import io.gridcade.match.Catalog;
import io.gridcade.match.Failures;
import io.gridcade.terminal.LocalTerminal;
import java.util.List;
import java.util.Optional;

/** The program's entry. */
public final class Main {
  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] arguments) {
    String rehearsal = System.getProperty("gridcade.rehearsal");
    if (rehearsal != null) {
      Rehearsal.run(rehearsal);
    }
    Host host = Host.ofThisProcess();
    // A second core can do either of these while the first reads the command.
    if (arguments.length > 0 && arguments[0].equals("evolve")) {
      VectorSupport.warmUp();
    } else if (host.errIsTerminal()) {
      LocalTerminal.warmUp();
    }
    System.exit(run(host, List.of(arguments)));
  }

  static int run(Host host, List<String> arguments) {
    try {
      Catalog catalog = Plugins.catalog(host);
      Optional<PlayFlags> quick = QuickStart.parse(catalog, arguments);
      return quick.isPresent()
          ? new Play(new Home(host, catalog, quick.get().values())).run(quick.get())
          : Commands.run(host, catalog, arguments);
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return host.fail(Failures.report("Gridcade", e));
    }
  }
}
