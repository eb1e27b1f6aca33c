package io.gridcade.store.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.gridcade.api.BadInputException;
import io.gridcade.core.loop.Failures;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Keeps other processes out of a folder, until it is closed or this process ends. */
public final class FolderLock implements AutoCloseable {
  private final FileChannel file;

  /**
   * Takes the lock.
   *
   * @throws BadInputException if another process has it
   */
  public FolderLock(Path folder) throws IOException {
    file = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
    if (file.tryLock() == null) {
      close();
      throw new BadInputException(
          folder + " is in use by another Gridcade; stop that, or choose another --data-dir");
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      Failures.report("Unlocking", e);
    }
  }
}
