package io.gridcade.cli.commands;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import io.gridcade.api.BadInputException;
import io.gridcade.arcade.settings.Flag;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.formats.Counts;
import io.gridcade.automata.formats.Pattern;
import io.gridcade.automata.tiles.TileEngine;
import io.gridcade.cli.options.Placement;
import io.gridcade.cli.output.PatternOutput;
import io.gridcade.cli.output.Progress;
import io.gridcade.cli.output.ResultLine;
import io.gridcade.cli.wiring.PatternFiles;
import io.gridcade.cli.wiring.ProcessContext;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A run of {@code evolve}, whichever parser has read its command line. */
public final class Evolution {
  private static final Flag GENERATIONS =
      Flag.text("generations", "N", "Steps after loading: 1000000, 1e6 or 2^20.")
          .as(Flag.Use.REQUIRED);
  private static final Flag RULE = Flag.text("rule", "R", "A rule in place of each file's own.");
  private static final Flag RULES =
      Flag.text("rules", "DIR", "A folder of .rule files, searched first.");
  private static final Flag ENGINE = Flag.text("engine", "auto|tiles|hashlife", "How to compute.");
  private static final Flag MEMORY =
      Flag.text("memory", "MB", "The most that the engine's tables may take.");
  private static final Flag EVERY =
      Flag.text("every", "N", "Print a line at generation 0, and after every N more.");
  private static final Flag FLIP =
      Flag.text("flip", "x|y", "First exchange left and right (x), or top and bottom (y).");
  private static final Flag TURN =
      Flag.text("turn", "90|180|270", "First turn clockwise, after any flip.");
  private static final Flag JSON = Flag.toggle("json", "Print one JSON object for each file.");

  public static final ImmutableList<Flag> FLAGS =
      ImmutableList.of(
          GENERATIONS,
          EVERY,
          FLIP,
          TURN,
          RULE,
          RULES,
          ENGINE,
          MEMORY,
          PatternOutput.OUT,
          PatternOutput.OUT_DIR,
          PatternOutput.FORMAT,
          JSON);

  private final ProcessContext process;
  private final List<String> files;
  private final PatternFiles patterns;
  private final BigInteger generations;
  private final EngineChoice choice;
  private final Optional<BigInteger> every;
  private final Placement placement;
  private final PatternOutput output;
  private final boolean json;

  /**
   * Takes the values of the flags that were given, as they were typed.
   *
   * @throws BadInputException if the command is wrongly used
   */
  public Evolution(ProcessContext process, Map<String, String> flags, List<String> files) {
    this.process = process;
    this.files = files;
    json = JSON.isIn(flags);

    generations = checked(GENERATIONS, () -> Counts.parse(GENERATIONS.valueIn(flags).orElse("")));
    patterns = new PatternFiles(process, RULE.valueIn(flags), RULES.valueIn(flags));
    Integer megabytes =
        Ints.tryParse(MEMORY.valueIn(flags).orElse(Integer.toString(EngineChoice.mostMegabytes())));
    if (megabytes == null || megabytes < 1) {
      throw new BadInputException("--memory must be at least 1");
    }
    choice =
        new EngineChoice(
            checked(ENGINE, () -> EngineChoice.Kind.named(ENGINE.valueIn(flags).orElse("auto"))),
            megabytes);
    every = EVERY.valueIn(flags).map(text -> checked(EVERY, () -> Counts.parse(text)));
    if (every.equals(Optional.of(BigInteger.ZERO))) {
      throw new BadInputException("--every must be at least 1");
    }
    if (files.isEmpty()) {
      throw new BadInputException("name a pattern");
    }
    placement = Placement.of(FLIP.valueIn(flags), TURN.valueIn(flags));
    output = new PatternOutput(process, flags, files.size());
  }

  private static <T> T checked(Flag flag, Supplier<T> value) {
    try {
      return value.get();
    } catch (AutomatonException e) {
      throw new BadInputException("--" + flag.name() + ": " + e.getMessage(), e);
    }
  }

  /** Evolves each file, and returns the exit status. */
  public int run() {

    if (files.stream().anyMatch(patterns::isLong)) {
      TileEngine.warmUp();
    }
    return new PatternBatch(
            process,
            patterns,
            fields -> {
              if (json) {
                print(fields);
              }
            })
        .run(files, this::evolve);
  }

  private void evolve(PatternFiles.Source source) {
    String file = source.name();
    Optional<String> target = output.reserve(file);
    try (Progress progress = new Progress(process)) {
      progress.report(() -> "reading " + file);
      PatternFiles.Opened opened = patterns.open(source);
      Pattern start = opened.pattern().with(placement.apply(opened.pattern().universe()));
      progress.clear();
      start.warnings().forEach(warning -> process.warn(file + ": " + warning));
      report(progress, BigInteger.ZERO);
      Universe result =
          every.isPresent()
              ? inSteps(file, start, every.get(), progress)
              : start.universe().evolve(generations, choice, done -> report(progress, done));
      target.ifPresent(
          name -> output.write(name, start.with(result), opened.bringsRule(), progress));
      progress.clear();
      print(file, start, result);
    }
  }

  /** Prints the line of every step but the last, which waits until the result has been written. */
  private Universe inSteps(String file, Pattern start, BigInteger step, Progress progress) {
    Universe now = start.universe();
    for (BigInteger done = BigInteger.ZERO;
        done.compareTo(generations) < 0;
        done = done.add(step)) {
      report(progress, done);
      progress.clear();
      print(file, start, now);
      now = now.advance(step.min(generations.subtract(done)), choice);
    }
    return now;
  }

  private void report(Progress progress, BigInteger done) {
    progress.report(() -> "generation " + done + " of " + generations);
  }

  private static Map<String, Object> fields(String file, BigInteger generations, Universe result) {
    return ImmutableMap.of(
        "file", file,
        "generations", generations,
        "population", result.cells().population(),
        "width", result.cells().bounds().map(Box::width).orElse(BigInteger.ZERO),
        "height", result.cells().bounds().map(Box::height).orElse(BigInteger.ZERO),
        "rule", result.rule().toString());
  }

  private void print(String file, Pattern start, Universe result) {
    BigInteger done = result.generation().subtract(start.universe().generation());
    Map<String, Object> fields = new LinkedHashMap<>(fields(file, done, result));
    if (json && !start.warnings().isEmpty()) {
      fields.put("warnings", start.warnings());
    }
    print(fields);
  }

  /** Prints a result's line. It goes to standard error if the pattern takes standard output. */
  private void print(Map<String, ?> fields) {
    (output.takesStandardOutput() ? process.err() : process.out())
        .println(ResultLine.of(json, fields));
  }
}
