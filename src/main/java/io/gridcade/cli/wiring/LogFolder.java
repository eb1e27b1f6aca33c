package io.gridcade.cli.wiring;

import ch.qos.logback.core.PropertyDefinerBase;
import io.gridcade.store.files.Folders;
import java.io.IOException;
import java.nio.file.Path;

/** Tells Logback where the log goes, by the same rules as every other file. */
public final class LogFolder extends PropertyDefinerBase {
  @Override
  public String getPropertyValue() {
    String given = System.getProperty("gridcade.logs");
    Path folder =
        given == null
            ? ProcessContext.ofThisProcess().xdg("XDG_STATE_HOME", ".local/state")
            : Path.of(given);
    try {
      Folders.createPrivate(folder);
    } catch (IOException e) {
      // There is then no log, and nowhere to say so.
    }
    return folder.toString();
  }
}
