package io.gridcade.server.lobby;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.gridcade.api.BadInputException;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicBoolean;

/** Counts who is in, in all and by address. Any thread may use it. */
public final class ConnectionLimiter {
  private static final int IPV6_NETWORK_BYTES = 8;

  private final int most;
  private final int mostForOne;
  private final Multiset<String> inside = HashMultiset.create();

  public ConnectionLimiter(int most, int mostForOne) {
    this.most = most;
    this.mostForOne = mostForOne;
  }

  /**
   * Lets an address in, until the answer is run.
   *
   * @throws BadInputException with a polite refusal
   */
  public synchronized Runnable admit(InetAddress address) {
    // One IPv6 host has a whole network of addresses.
    byte[] bytes = address.getAddress();
    String key = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    if (inside.size() >= most) {
      throw new BadInputException("Sorry, the arcade is full just now; please try again later");
    }
    if (inside.count(key) >= mostForOne) {
      throw new BadInputException(
          "Sorry, your address has too many connections here; please close one first");
    }
    inside.add(key);
    AtomicBoolean left = new AtomicBoolean();
    return () -> {
      if (!left.getAndSet(true)) {
        leave(key);
      }
    };
  }

  private synchronized void leave(String key) {
    inside.remove(key);
  }
}
