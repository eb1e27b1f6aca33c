package io.gridcade.cli.commands;

import io.gridcade.server.admin.AddressRange;
import io.gridcade.server.web.Tls;
import io.gridcade.store.files.LocalFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how browsers reach a server. */
final class WebOptions {
  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "0 picks a free one (default: ${DEFAULT-VALUE}).")
  int port = 8080;

  @Option(
      names = "--http-name",
      paramLabel = "NAME",
      description = "A host name by which browsers reach this server; may be repeated.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Serve HTTPS, with the chain of certificates in this PEM file.")
  @Nullable String certificate;

  @Option(
      names = "--tls-key",
      paramLabel = "FILE",
      description = "The certificate's private key, in PEM.")
  @Nullable String key;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "ADDR",
      description = "Believe the forwarding headers of this address or network; may be repeated.")
  List<AddressRange> proxies = new ArrayList<>();

  Optional<Tls> tls(LocalFiles files) {
    return certificate == null || key == null
        ? Optional.empty()
        : Optional.of(new Tls(files.path(certificate), files.path(key)));
  }
}
