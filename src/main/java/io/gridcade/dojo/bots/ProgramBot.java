package io.gridcade.dojo.bots;

import io.gridcade.api.Protocol;
import java.nio.file.Path;

/** An outside program that is run once a move. */
public record ProgramBot<S>(BotRunner runner, Path folder, Protocol<S> protocol)
    implements Contestant<S> {
  public static final String PROGRAM = "move";

  @Override
  public Reply ask(S state, int seat) {
    Reply reply = runner.run(folder, protocol.arguments().apply(state));
    String fault =
        reply.fault().isEmpty() && reply.answer().isBlank() ? "it printed nothing" : reply.fault();
    return fault.isEmpty()
        ? reply
        : reply.withFault(fault + Diagnosis.of(folder.resolve(PROGRAM), reply.output()));
  }
}
