package io.gridcade.store;

import io.gridcade.api.BadInputException;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library, which the driver must first unpack into a folder that programs may
 * run from.
 */
final class SqliteLibrary {
  private static final String FOLDER = "org.sqlite.tmpdir";

  private SqliteLibrary() {}

  /**
   * Tries the folder for temporary files, and then another, since the first is often mounted
   * noexec.
   */
  static synchronized void load(Path other) {
    String first = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
    if (!loadsFrom(first) && !loadsFrom(other.toString())) {
      System.setProperty(FOLDER, first);
      throw new BadInputException(
          "SQLite's library cannot be run from "
              + first
              + " or "
              + other
              + "; if they are mounted noexec, set GRIDCADE_JAVA_OPTIONS=-D"
              + FOLDER
              + "=FOLDER");
    }
  }

  private static boolean loadsFrom(String folder) {
    System.setProperty(FOLDER, folder);
    try {
      return SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      // The driver has logged why.
      return false;
    }
  }
}
