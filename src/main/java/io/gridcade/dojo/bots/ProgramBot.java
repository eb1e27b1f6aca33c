package io.gridcade.dojo.bots;

import static java.util.Objects.requireNonNull;

import io.gridcade.api.Bot;
import io.gridcade.api.Protocol;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An outside program as a bot, for one game. It keeps its last run for the report. */
public final class ProgramBot<S> implements Bot<S> {
  private final BotRunner runner;
  private final Path folder;
  private final Protocol<S> protocol;
  private BotRunner.@Nullable Run last;

  public ProgramBot(BotRunner runner, Path folder, Protocol<S> protocol) {
    this.runner = runner;
    this.folder = folder;
    this.protocol = protocol;
  }

  @Override
  public Optional<String> choose(S state, int seat, BooleanSupplier stop) {
    BotRunner.Run run = runner.run(folder, protocol.arguments().apply(state));
    last = run;
    return run.fault().isEmpty() && !run.printed().isBlank()
        ? Optional.of(run.printed())
        : Optional.empty();
  }

  public BotRunner.Run last() {
    return requireNonNull(last);
  }
}
