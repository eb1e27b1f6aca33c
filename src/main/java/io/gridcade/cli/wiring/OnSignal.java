package io.gridcade.cli.wiring;

import com.google.common.util.concurrent.Uninterruptibles;
import io.gridcade.core.loop.Failures;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;

/** While it is open, a signal asks a command to stop, and the JVM waits until it has tidied up. */
public final class OnSignal implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final CountDownLatch tidy = new CountDownLatch(1);
  private final Thread hook;

  public OnSignal(Runnable stop) {
    hook =
        new Thread(
            () -> {
              stop.run();
              if (!Uninterruptibles.awaitUninterruptibly(tidy, PATIENCE)) {
                Failures.report("Stopping", new TimeoutException());
              }
            },
            "stopping");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Waits for a signal, after which there is nothing to tidy up. */
  public static void await() {
    Uninterruptibles.awaitUninterruptibly(new CountDownLatch(1));
  }

  @Override
  public void close() {
    tidy.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The signal has come, and the hook is what waits for this.
    }
  }
}
