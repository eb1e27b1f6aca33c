package io.gridcade.dojo;

import static java.util.Objects.requireNonNull;

import io.gridcade.api.Bot;
import io.gridcade.api.Protocol;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An outside program as a bot, for one game. It keeps its last run for the report. */
final class ProgramBot<S> implements Bot<S> {
  private final Runner runner;
  private final Path folder;
  private final Protocol<S> protocol;
  private Runner.@Nullable Run last;

  ProgramBot(Runner runner, Path folder, Protocol<S> protocol) {
    this.runner = runner;
    this.folder = folder;
    this.protocol = protocol;
  }

  @Override
  public Optional<String> choose(S state, int seat, BooleanSupplier stop) {
    Runner.Run run = runner.run(folder, protocol.arguments().apply(state));
    last = run;
    return run.fault().isEmpty() && !run.printed().isBlank()
        ? Optional.of(run.printed())
        : Optional.empty();
  }

  Runner.Run last() {
    return requireNonNull(last);
  }
}
