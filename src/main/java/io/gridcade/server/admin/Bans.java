package io.gridcade.server.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.gridcade.core.text.Names;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;

/** All bans at one moment. */
public record Bans(
    ImmutableList<AddressRange> addresses,
    ImmutableSet<String> owners,
    ImmutableSet<String> names) {
  static Bans of(List<Ban> bans) {
    return new Bans(
        values(bans, Ban.Kind.ADDRESS).stream()
            .flatMap(text -> AddressRange.parse(text).stream())
            .collect(toImmutableList()),
        values(bans, Ban.Kind.PLAYER),
        values(bans, Ban.Kind.NAME));
  }

  private static ImmutableSet<String> values(List<Ban> bans, Ban.Kind kind) {
    return bans.stream()
        .filter(ban -> ban.kind() == kind)
        .map(Ban::value)
        .collect(toImmutableSet());
  }

  /** Throws a {@link Refusal} if an address or a player is banned. */
  public void check(InetAddress address, Optional<String> owner) {
    if (owner.filter(owners::contains).isPresent()
        || addresses.stream().anyMatch(range -> range.contains(address))) {
      throw new Refusal(Refusal.Reason.BANNED, "Sorry, the host has banned you from this arcade");
    }
  }

  public boolean hasName(String name) {
    return names.contains(Names.fold(name));
  }
}
