package io.gridcade.dojo.servers;

import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.time.Duration;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** A connection whose reads have a time limit, and end when the thread is interrupted. */
interface Wire extends Closeable {
  void write(byte[] bytes) throws IOException;

  /**
   * Reads what has come, waiting so long at most if nothing has. Returns 0 if nothing did, and -1
   * at the end.
   */
  int read(ByteBuffer into, long millis) throws IOException;

  /** Connects by TCP, or to a Unix socket. */
  static Wire open(SocketAddress address, boolean isSecure, Duration limit) throws IOException {
    if (!(address instanceof InetSocketAddress host)) {
      return new Plain(SocketChannel.open(address));
    }
    // The name is looked up each time, and may stand for an address of each family.
    IOException failure = new UnknownHostException(host.getHostString());
    for (InetAddress each : InetAddress.getAllByName(host.getHostString())) {
      SocketChannel channel = SocketChannel.open();
      try {
        channel.socket().setTcpNoDelay(true);
        channel.socket().setSoTimeout((int) limit.toMillis());
        channel
            .socket()
            .connect(new InetSocketAddress(each, host.getPort()), (int) limit.toMillis());
        return isSecure ? Secure.over(channel.socket(), host) : new Plain(channel);
      } catch (IOException | UnsupportedAddressTypeException e) {
        channel.close();
        failure = e instanceof IOException known ? known : failure;
      }
    }
    throw failure;
  }

  /** A channel with a selector of its own. */
  record Plain(SocketChannel channel, Selector selector) implements Wire {
    private static final int PATIENCE_MILLIS = 1000;

    Plain(SocketChannel channel) throws IOException {
      this(channel, Selector.open());
      channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      ByteBuffer rest = ByteBuffer.wrap(bytes);
      for (int waits = 0; rest.hasRemaining(); ) {
        if (channel.write(rest) == 0) {
          if (++waits > PATIENCE_MILLIS) {
            throw new IOException("it does not read its requests");
          }
          Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
        }
      }
    }

    @Override
    public int read(ByteBuffer into, long millis) throws IOException {
      selector.select(key -> {}, millis);
      return channel.read(into);
    }

    @Override
    public void close() throws IOException {
      try (channel) {
        selector.close();
      }
    }
  }

  /** TLS, with the certificate checked as a browser would. */
  record Secure(SSLSocket socket) implements Wire {
    static Secure over(Socket plain, InetSocketAddress host) throws IOException {
      SSLSocket socket =
          (SSLSocket)
              ((SSLSocketFactory) SSLSocketFactory.getDefault())
                  .createSocket(plain, host.getHostString(), host.getPort(), true);
      SSLParameters parameters = socket.getSSLParameters();
      parameters.setEndpointIdentificationAlgorithm("HTTPS");
      socket.setSSLParameters(parameters);
      socket.startHandshake();
      return new Secure(socket);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      socket.getOutputStream().write(bytes);
    }

    @Override
    public int read(ByteBuffer into, long millis) throws IOException {
      socket.setSoTimeout(Ints.saturatedCast(millis));
      try {
        int count =
            socket
                .getInputStream()
                .read(into.array(), into.arrayOffset() + into.position(), into.remaining());
        into.position(into.position() + Math.max(0, count));
        return count;
      } catch (SocketTimeoutException e) {
        return 0;
      }
    }

    @Override
    public void close() throws IOException {
      socket.close();
    }
  }
}
