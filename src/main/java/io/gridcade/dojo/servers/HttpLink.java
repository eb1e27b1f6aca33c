package io.gridcade.dojo.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Bytes;
import io.gridcade.core.loop.Failures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpParser;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;

/**
 * One bot's HTTP connection, for one request at a time. It is made by hand so that the time is the
 * bot's alone: the clock starts once the request is sent, and an answer is late only if it is not
 * there when we look after the limit. No redirect is followed.
 */
final class HttpLink implements AutoCloseable {
  private static final int MOST_BYTES = 64 << 10;
  private static final int BUFFER = 8 << 10;
  private static final Duration CONNECTING = Duration.ofSeconds(3);

  /** How long a late bot is left to finish, so that it thinks on no other's time. */
  private static final Duration GRACE = Duration.ofMillis(500);

  private final SocketAddress address;
  private final URI url;
  private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER);
  private @Nullable Wire wire;

  /** An answer, which has no status if it never came. */
  record Response(int status, String body, long millis, boolean isLate) {}

  HttpLink(SocketAddress address, URI url) {
    this.address = address;
    this.url = url;
  }

  static HttpLink to(URI url) {
    return new HttpLink(
        InetSocketAddress.createUnresolved(
            url.getHost().replaceAll("[\\[\\]]", ""),
            url.getPort() >= 0 ? url.getPort() : isSecure(url) ? 443 : 80),
        url);
  }

  private static boolean isSecure(URI url) {
    return Ascii.equalsIgnoreCase(url.getScheme(), "https");
  }

  /**
   * Posts some JSON to a route, or gets the bot's own address if there is none.
   *
   * @throws CancellationException if the thread is interrupted
   */
  Response send(String route, String json, Duration limit) throws IOException {
    byte[] body = json.getBytes(UTF_8);
    String path =
        route.isEmpty() && !url.getRawPath().isEmpty()
            ? url.getRawPath()
            : CharMatcher.is('/').trimTrailingFrom(url.getRawPath()) + "/" + route;
    String head =
        (route.isEmpty() ? "GET " : "POST ")
            + path
            + " HTTP/1.1\r\nHost: "
            + url.getRawAuthority()
            + "\r\nUser-Agent: Gridcade\r\n"
            + (route.isEmpty()
                ? ""
                : "Content-Type: application/json\r\nContent-Length: " + body.length + "\r\n")
            + "\r\n";
    byte[] request = Bytes.concat(head.getBytes(UTF_8), body);
    while (true) {
      boolean isReused = wire != null;
      Reading reading = new Reading();
      try {
        Wire open = wire == null ? Wire.open(address, isSecure(url), CONNECTING) : wire;
        wire = open;
        open.write(request);
        return reading.read(open, limit);
      } catch (IOException e) {
        close();
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        // A server may close a connection that has been idle.
        if (!isReused || reading.received > 0) {
          throw e;
        }
      }
    }
  }

  /** One answer as it comes in. */
  private final class Reading implements HttpParser.ResponseHandler {
    private final HttpParser parser = new HttpParser(this, MOST_BYTES);
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private int received;
    private int status;
    private boolean isComplete;
    private boolean isBad;
    private boolean keepsAlive;
    private int readsOverdue;

    Response read(Wire from, Duration limit) throws IOException {
      long start = System.nanoTime();
      boolean isLate = false;
      while (!isComplete) {
        long left = start + limit.toNanos() + (isLate ? GRACE.toNanos() : 0) - System.nanoTime();
        int count = from.read(buffer.clear(), Math.max(1, TimeUnit.NANOSECONDS.toMillis(left) + 1));
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptedIOException();
        }
        // After the limit, only what is already there is in time.
        boolean isOverdue = left <= 0 && (count == 0 || ++readsOverdue > MOST_BYTES / BUFFER);
        if (isOverdue && isLate) {
          break;
        }
        isLate |= isOverdue;
        parse(count);
      }
      if (!isComplete || !keepsAlive || buffer.hasRemaining()) {
        close();
      }
      return new Response(
          isComplete ? status : 0,
          body.toString(UTF_8),
          isLate
              ? limit.toMillis()
              : Math.min(
                  limit.toMillis(), TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)),
          isLate);
    }

    private void parse(int count) throws IOException {
      received += Math.max(0, count);
      if (received > MOST_BYTES) {
        throw new IOException("it sent more than " + (MOST_BYTES >> 10) + " KB");
      }
      if (count < 0) {
        keepsAlive = false;
        parser.atEOF();
      }
      parser.parseNext(buffer.flip());
      if (isBad || (count < 0 && !isComplete)) {
        throw new IOException(
            received == 0 ? "it closed the connection" : "its answer is not whole HTTP");
      }
    }

    @Override
    public void startResponse(HttpVersion version, int code, String reason) {
      status = code;
      keepsAlive = version == HttpVersion.HTTP_1_1;
    }

    @Override
    public void parsedHeader(HttpField field) {
      keepsAlive &= !(field.is("Connection") && field.contains("close"));
    }

    @Override
    public boolean headerComplete() {
      return false;
    }

    @Override
    public boolean content(ByteBuffer content) {
      body.writeBytes(BufferUtil.toArray(content));
      return false;
    }

    @Override
    public boolean contentComplete() {
      return false;
    }

    @Override
    public boolean messageComplete() {
      isComplete = true;
      return true;
    }

    @Override
    public void earlyEOF() {
      isBad = true;
    }

    @Override
    public void badMessage(HttpException failure) {
      isBad = true;
    }
  }

  @Override
  public void close() {
    try {
      if (wire != null) {
        wire.close();
      }
    } catch (IOException e) {
      Failures.report("Closing a bot's connection", e);
    }
    wire = null;
  }
}
