package io.gridcade.core.loop;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes pools for slow work. */
public final class Workers {
  private Workers() {}

  /**
   * Returns a pool of at most so many threads, which end when idle and never keep the JVM alive.
   */
  @SuppressWarnings("ThreadPriorityCheck") // Only a hint, which nothing relies on.
  public static ExecutorService pool(String name, int threads) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> {
              Thread thread = new Thread(work, name);
              thread.setDaemon(true);
              // On Linux this counts only under the launcher's policy for servers.
              thread.setPriority(Thread.MIN_PRIORITY);
              return thread;
            });
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }
}
