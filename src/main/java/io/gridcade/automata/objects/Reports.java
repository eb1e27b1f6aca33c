package io.gridcade.automata.objects;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.gridcade.automata.Universe;
import io.gridcade.automata.rules.Rule;
import java.math.BigInteger;
import java.util.Locale;

/** Puts an identity into words. */
public final class Reports {
  private Reports() {}

  /** Returns sentences about it, without the list of its objects. */
  public static ImmutableList<String> lines(Identity identity, Universe universe) {
    Rule rule = universe.rule();
    ImmutableList.Builder<String> lines =
        ImmutableList.<String>builder().addAll(lines(identity, universe.generation()));
    return (rule.grid().isEndless()
            ? lines
            : lines.add("On the endless plane, not on " + rule.grid()))
        .build();
  }

  private static ImmutableList<String> lines(Identity identity, BigInteger now) {
    if (identity.kind() == Identity.Kind.UNKNOWN) {
      return ImmutableList.of("Cannot tell: " + identity.note());
    }
    if (identity.period() == 0) {
      return ImmutableList.of(
          (identity.kind() == Identity.Kind.DIES ? "Dies at generation " : "Settles at generation ")
              + String.format(
                  Locale.ROOT, "%,d", now.add(BigInteger.valueOf(identity.lifespan()))));
    }
    String name = ObjectNames.of(identity.apgcode());
    String kind =
        identity.kind()
            + (identity.period() > 1 ? ", period " + identity.period() : "")
            + (identity.speed().isEmpty() ? "" : ", " + identity.speed());
    String headline = name.isEmpty() ? kind : name + ": " + kind;
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    lines.add(Ascii.toUpperCase(headline.charAt(0)) + headline.substring(1));
    identity
        .orbit()
        .ifPresent(
            orbit ->
                lines.add(
                    String.format(
                        Locale.ROOT,
                        "Box %dx%d, heat %.1f",
                        orbit.width(),
                        orbit.height(),
                        orbit.heat())));
    return lines.add(identity.apgcode()).build();
  }

  /** Returns a phrase for each kind of its objects, in the order of {@link Identity#byCode}. */
  public static ImmutableList<String> objects(Identity identity) {
    return identity.byCode().asMap().entrySet().stream()
        .map(kind -> ObjectNames.counted(kind.getValue().size(), kind.getKey()))
        .collect(toImmutableList());
  }
}
