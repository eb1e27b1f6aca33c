package io.gridcade.cli.commands;

import picocli.CommandLine.Option;

/** The flag that says where a server listens. */
final class BindOption {
  @Option(
      names = "--bind",
      paramLabel = "ADDR",
      description = "The address to listen on (default: ${DEFAULT-VALUE}).")
  String host = "127.0.0.1";
}
