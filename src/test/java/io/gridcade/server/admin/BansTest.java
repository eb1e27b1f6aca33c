package io.gridcade.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import io.gridcade.server.lobby.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BansTest {
  @ParameterizedTest
  @CsvSource({
    "192.0.2.7, 192.0.2.7, true",
    "192.0.2.7, 192.0.2.8, false",
    "192.0.2.77/26, 192.0.2.127, true",
    "192.0.2.77/26, 192.0.2.128, false",
    "0.0.0.0/0, ::1, false",
    "2001:DB8::/32, 2001:db8:ffff::1, true",
    "::ffff:192.0.2.7, 192.0.2.7, true"
  })
  void aRangeHoldsItsAddresses(String range, String address, boolean holds) {
    assertThat(AddressRange.parse(range).orElseThrow().contains(InetAddresses.forString(address)))
        .isEqualTo(holds);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"localhost", "192.0.2", "192.0.2.7/33", "192.0.2.7/", "fe80::1%nowhere", ""})
  void anythingElseIsNoRange(String text) {
    assertThat(AddressRange.parse(text)).isEmpty();
  }

  @Test
  void theFirstFormatOpens(@TempDir Path data) throws IOException {
    Files.copy(Path.of("src/test/resources/golden/bans-1.db"), data.resolve("bans.db"));
    try (BanDatabase database = new BanDatabase(data)) {
      assertThat(database.all())
          .extracting(Ban::kind, Ban::value)
          .hasToString(
              "[(ADDRESS, \"192.0.2.0/24\"), (PLAYER, \""
                  + Credentials.ownerOf("SHA256:" + "A".repeat(43))
                  + "\"), (NAME, \"rude\")]");
    }
  }
}
