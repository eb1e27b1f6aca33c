package io.gridcade.server.lobby;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.InetAddresses;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConnectionLimiterTest {
  @Test
  void aClassOnOneIpv6NetworkGetsInButOneMachineCannotFillTheServer() {
    ConnectionLimiter limiter = new ConnectionLimiter(2000, 20);
    List<Runnable> inside =
        IntStream.range(0, 200)
            .mapToObj(pupil -> limiter.admit(InetAddresses.forString("2001:db8::" + pupil)))
            .toList();
    assertThatThrownBy(() -> limiter.admit(InetAddresses.forString("2001:db8::abc")))
        .hasMessageContaining("too many connections");
    inside.forEach(Runnable::run);
    IntStream.range(0, 20).forEach(window -> limiter.admit(InetAddresses.forString("2001:db8::1")));
    assertThatThrownBy(() -> limiter.admit(InetAddresses.forString("2001:db8::1")))
        .hasMessageContaining("too many connections");
  }
}
