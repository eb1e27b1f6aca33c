package io.gridcade.server.admin;

import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;

/**
 * One IP address, or a network of them.
 *
 * @param first the lowest address
 * @param bits how many leading bits all of them share
 */
public record AddressRange(InetAddress first, int bits) {
  /** Returns the network of some size that an address is in. */
  public static AddressRange around(InetAddress address, int bits) {
    int free = width(address) - bits;
    BigInteger first = InetAddresses.toBigInteger(address).shiftRight(free).shiftLeft(free);
    return new AddressRange(
        address instanceof Inet4Address
            ? InetAddresses.fromIPv4BigInteger(first)
            : InetAddresses.fromIPv6BigInteger(first),
        bits);
  }

  /** Reads {@code 192.0.2.7} or {@code 2001:db8::/48}, but never a host's name. */
  public static Optional<AddressRange> parse(String text) {
    List<String> parts = Splitter.on('/').limit(2).splitToList(text);
    if (!InetAddresses.isInetAddress(parts.get(0)) || text.contains("%")) {
      return Optional.empty();
    }
    InetAddress address = InetAddresses.forString(parts.get(0));
    return Optional.ofNullable(
            Ints.tryParse(parts.size() == 1 ? Integer.toString(width(address)) : parts.get(1)))
        .filter(bits -> bits >= 0 && bits <= width(address))
        .map(bits -> around(address, bits));
  }

  public boolean contains(InetAddress address) {
    return width(address) == width(first) && equals(around(address, bits));
  }

  private static int width(InetAddress address) {
    return Byte.SIZE * address.getAddress().length;
  }

  @Override
  public String toString() {
    return InetAddresses.toAddrString(first) + (bits == width(first) ? "" : "/" + bits);
  }
}
