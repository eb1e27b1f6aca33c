package io.gridcade.server.ssh;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.Executor;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.common.util.threads.ThreadUtils;

/**
 * Writes to a channel without ever waiting: one write is in flight, and the rest is held back. It
 * belongs to the loop's thread.
 */
final class Outbox {
  private final IoOutputStream stream;
  private final Executor loop;
  private final Runnable onIdle;
  private ByteArrayOutputStream held = new ByteArrayOutputStream();
  private boolean inFlight;

  Outbox(IoOutputStream stream, Executor loop, Runnable onIdle) {
    this.stream = stream;
    this.loop = loop;
    this.onIdle = onIdle;
  }

  boolean isIdle() {
    return !inFlight;
  }

  int backlog() {
    return held.size();
  }

  void send(byte[] bytes) {
    if (inFlight) {
      held.writeBytes(bytes);
      return;
    }
    inFlight = true;
    try {
      // MINA blocks any thread but its own while a client changes keys, however long it takes.
      ThreadUtils.runAsInternal(() -> stream.writeBuffer(new ByteArrayBuffer(bytes)))
          .addListener(written -> loop.execute(this::landed));
    } catch (Exception e) {
      // The channel has closed, and its closing ends the visit.
      loop.execute(this::landed);
    }
  }

  private void landed() {
    inFlight = false;
    if (held.size() == 0) {
      onIdle.run();
    } else {
      byte[] more = held.toByteArray();
      held = new ByteArrayOutputStream();
      send(more);
    }
  }
}
