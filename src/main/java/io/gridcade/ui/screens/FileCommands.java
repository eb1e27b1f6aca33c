package io.gridcade.ui.screens;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Documents;
import io.gridcade.api.Move;
import io.gridcade.api.Option;
import io.gridcade.arcade.settings.FileAccess;
import io.gridcade.arcade.settings.GameRequest;
import io.gridcade.core.loop.EventLoop;
import io.gridcade.core.loop.Failures;
import io.gridcade.core.match.Match;
import io.gridcade.ui.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The prompt's {@code load} and {@code save}, which do their reading and writing off the loop. */
public final class FileCommands {
  private FileCommands() {}

  /** Carries out a line, and returns whether it was one of these commands. */
  static <S> boolean handle(String line, Session session, Match<S> match) {
    Optional<Documents<S>> documents = match.provider().documents();
    int space = line.indexOf(' ');
    String verb = Ascii.toLowerCase(space < 0 ? line : line.substring(0, space));
    if (documents.isEmpty() || !List.of("load", "save", "save!").contains(verb)) {
      return false;
    }
    if (space < 0) {
      throw new BadInputException("write it like: " + verb + " NAME");
    }
    String name = CharMatcher.anyOf("\"' ").trimFrom(line.substring(space));
    FileAccess files = session.player().files();
    EventLoop loop = session.arcade().loop();
    Consumer<Throwable> onFailure = failure -> session.tell(Failures.report(verb, failure));
    if (verb.equals("load")) {
      Option option = documents.get().option();
      loop.offload(
          () ->
              "load "
                  + name
                  + (option.namesFile(name) ? "\n" + GameRequest.read(files, option, name) : ""),
          move -> match.submit(new Move(0, move), session::tell),
          onFailure);
    } else {
      S state = match.state();
      loop.offload(
          () -> {
            files.write(name, () -> documents.get().export(state, name), verb.endsWith("!"));
            return "Saved " + name;
          },
          session::tell,
          onFailure);
    }
    return true;
  }
}
