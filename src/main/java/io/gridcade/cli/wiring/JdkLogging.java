package io.gridcade.cli.wiring;

import java.text.MessageFormat;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Sends the JDK's own warnings to the log, and not to the game's terminal. From Java 21, starting a
 * process looks for this service, then for a second provider, and one list further ahead. Unless it
 * finds those at once it opens every jar, which delays the first frame by 50 ms. So the list has
 * two, and our own runtime has a copy of it in a jar before this one.
 */
public class JdkLogging extends System.LoggerFinder {
  /** The second, which is found and never used. */
  public static final class Spare extends JdkLogging {}

  @Override
  public System.Logger getLogger(String name, Module module) {
    return new Warnings(name);
  }

  private record Warnings(String getName) implements System.Logger {
    @Override
    public boolean isLoggable(Level level) {
      return level.getSeverity() >= Level.WARNING.getSeverity();
    }

    @Override
    public void log(
        Level level,
        @Nullable ResourceBundle bundle,
        @Nullable String message,
        @Nullable Throwable failure) {
      if (isLoggable(level)) {
        LoggerFactory.getLogger(getName).warn(message, failure);
      }
    }

    @Override
    public void log(
        Level level,
        @Nullable ResourceBundle bundle,
        @Nullable String format,
        @Nullable Object @Nullable ... values) {
      if (isLoggable(level)) {
        LoggerFactory.getLogger(getName)
            .warn(values == null ? format : MessageFormat.format(format, values));
      }
    }
  }
}
