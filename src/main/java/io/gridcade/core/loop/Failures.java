package io.gridcade.core.loop;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.gridcade.api.BadInputException;
import org.slf4j.LoggerFactory;

/** Turns an unexpected failure into a log entry and one line for the player. */
public final class Failures {
  private Failures() {}

  /** Logs a failure of something, and returns what to tell the player. */
  @CanIgnoreReturnValue
  public static String report(String what, Throwable failure) {
    if (failure instanceof BadInputException) {
      return Strings.nullToEmpty(failure.getMessage());
    }
    // The logger is fetched here, not in a field: starting Logback takes longer than a first frame.
    LoggerFactory.getLogger(Failures.class).error("{} failed", what, failure);
    return failure instanceof OutOfMemoryError
        ? what + " ran out of memory"
        : what + " failed with " + failure.getClass().getSimpleName() + "; the log has the details";
  }
}
