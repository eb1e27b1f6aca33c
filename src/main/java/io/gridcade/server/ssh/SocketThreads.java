package io.gridcade.server.ssh;

import io.gridcade.core.loop.EventLoop;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.util.threads.SshThreadPoolExecutor;
import org.apache.sshd.common.util.threads.SshdThreadFactory;

/**
 * The threads that MINA's sockets run on. A write that the loop completes at once is also finished
 * there, since waking another thread for that would cost as much as the write.
 */
final class SocketThreads extends SshThreadPoolExecutor {
  private static final int THREADS = 2;

  private final EventLoop loop;

  SocketThreads(EventLoop loop) {
    super(
        THREADS,
        THREADS,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        new SshdThreadFactory("sockets"),
        new CallerRunsPolicy());
    this.loop = loop;
  }

  @Override
  public void execute(Runnable work) {
    if (loop.isCurrent()) {
      work.run();
    } else {
      super.execute(work);
    }
  }
}
