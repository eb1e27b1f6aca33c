package io.gridcade.games.life;

import com.google.common.collect.ImmutableMap;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Move;
import io.gridcade.api.PlayerFiles;
import io.gridcade.api.Setup;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.formats.PatternReader;
import io.gridcade.automata.formats.PatternText;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tables.MissingRuleException;
import io.gridcade.automata.tables.RuleSource;
import java.util.List;
import java.util.Optional;

/** Puts the files of the rules that a setup or a move names into its text. */
final class RuleLinks {
  private RuleLinks() {}

  static Setup completed(Setup setup, PlayerFiles finder) {
    Optional<String> pattern = setup.file("pattern");
    RuleSource source =
        source(finder, setup.option("rules"), pattern.isPresent() ? setup.option("pattern") : "");
    ImmutableMap.Builder<String, String> files =
        ImmutableMap.<String, String>builder().putAll(setup.files());
    if (!setup.option("rule").isEmpty()) {
      RuleSource all = source.after(PatternText.of(pattern.orElse("")).rules());
      String file = LifeGame.plainly(() -> Rule.parse(setup.option("rule"), all)).file();
      if (!file.isEmpty()) {
        files.put("rule", file);
      }
    } else if (pattern.isPresent()) {
      files.put("pattern", withRule(setup.option("pattern"), pattern.get(), source));
    }
    return new Setup(
        setup.seed(), setup.classic(), setup.window(), setup.options(), files.buildKeepingLast());
  }

  static Move completed(Move move, Setup setup, LifeState state, PlayerFiles finder) {
    MoveText command = MoveText.of(move.text());
    Rule now = state.universe().rule();
    if (command.verb().equals("rule")) {
      Rule rule =
          LifeGame.plainly(
              () ->
                  Rule.parse(
                      command.rest(), orElse(source(finder, setup.option("rules"), ""), now)));
      return new Move(move.seat(), PatternText.with(move.text(), rule));
    }
    RuleSource source =
        orElse(
            source(
                finder,
                setup.option("rules"),
                command.rest().equals(LifeMoves.PASTED) ? "" : command.rest()),
            now);
    // A page of the view names a file, and leaves the reading to this.
    return command
        .text()
        .or(
            () ->
                Optional.of(command.rest())
                    .filter(name -> !Library.isBuiltIn(name))
                    .map(finder::read))
        .map(
            text ->
                new Move(
                    move.seat(),
                    "load " + command.rest() + "\n" + withRule(command.rest(), text, source)))
        .orElse(move);
  }

  /**
   * A file goes first, since its author may have changed it. The rule in use serves if there is
   * none.
   */
  private static RuleSource orElse(RuleSource files, Rule now) {
    return name -> {
      try {
        return files.text(name);
      } catch (MissingRuleException e) {
        return now.before(files).text(name);
      }
    };
  }

  private static String withRule(String name, String text, RuleSource source) {
    PatternText parts = PatternText.of(text);
    try {
      return PatternReader.ruleOf(parts.pattern())
          .map(rule -> Rule.parse(rule, source.after(parts.rules())))
          .filter(rule -> !parts.rules().containsKey(rule.transition().toString()))
          .map(rule -> PatternText.with(text, rule))
          .orElse(text);
    } catch (AutomatonException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  static RuleSource source(PlayerFiles finder, String given, String file) {
    List<String> folders = RuleSource.folders(given, file);
    return RuleSource.of(name -> finder.find(name, folders), () -> finder.whereSought(folders));
  }
}
