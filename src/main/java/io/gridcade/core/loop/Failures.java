package io.gridcade.core.loop;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.api.BadInputException;
import java.nio.file.InvalidPathException;
import java.util.ServiceConfigurationError;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Turns an unexpected failure into a log entry and one line for the player. */
public final class Failures {
  private Failures() {}

  /** Runs an action, and passes on any failure that the program can survive. */
  public static void attempt(Runnable action, Consumer<Throwable> onFailure) {
    try {
      action.run();
    } catch (RuntimeException
        | LinkageError
        | AssertionError
        | ServiceConfigurationError
        | VirtualMachineError e) {
      onFailure.accept(e);
    }
  }

  /** Runs an action, and only logs a failure. */
  public static void attempt(String what, Runnable action) {
    attempt(action, failure -> report(what, failure));
  }

  /** Returns a result, or what stands in for it after a failure that the program can survive. */
  public static <T> T getOrElse(Supplier<T> work, Function<Throwable, T> otherwise) {
    AtomicReference<T> result = new AtomicReference<>();
    attempt(() -> result.set(work.get()), failure -> result.set(otherwise.apply(failure)));
    return requireNonNull(result.get());
  }

  /** Logs a failure of something, and returns what to tell the player. */
  @CanIgnoreReturnValue
  public static String report(String what, Throwable failure) {
    if (failure instanceof BadInputException) {
      return Strings.nullToEmpty(failure.getMessage());
    }
    if (failure instanceof InvalidPathException path) {
      return BadInputException.quote(path.getInput())
          + " cannot be the name of a file here; if it has accents, set LANG to a UTF-8 locale";
    }
    // The logger is fetched here, not in a field: starting Logback takes longer than a first frame.
    LoggerFactory.getLogger(Failures.class).error("{} failed", what, failure);
    return failure instanceof OutOfMemoryError
        ? what + " ran out of memory"
        : what + " failed with " + failure.getClass().getSimpleName() + "; the log has the details";
  }
}
