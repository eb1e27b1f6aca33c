package io.gridcade.automata.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.automata.tables.BuiltInTables;
import java.util.Optional;

/** The names by which hobbyists know rules, whatever their case, spaces and punctuation. */
public final class CommonNames {
  private static final String TABLE =
      """
      Life=B3/S23|Conway=B3/S23|Conway's Life=B3/S23|HighLife=B36/S23|Day & Night=B3678/S34678|\
      Seeds=B2/S|Life without Death=B3/S012345678|Diamoeba=B35678/S5678|2x2=B36/S125|\
      Morley=B368/S245|Anneal=B4678/S35678|Replicator=B1357/S1357|Maze=B3/S12345|\
      Mazectric=B3/S1234|Coral=B3/S45678|34 Life=B34/S34|DryLife=B37/S23|LongLife=B345/S5|\
      Pedestrian Life=B38/S23|tlife=B3/S2-i34q|Just Friends=B2-a/S12|Brian's Brain=/2/3|\
      Star Wars=345/2/4|Bosco=R5,C0,M1,S34..58,B34..45,NM|Bosco's Rule=R5,C0,M1,S34..58,B34..45,NM|\
      Bugs=R5,C0,M1,S34..58,B34..45,NM\
      """;

  private static final ImmutableMap<String, String> RULES =
      ImmutableMap.copyOf(Splitter.on('|').withKeyValueSeparator('=').split(TABLE));

  private CommonNames() {}

  /** Returns the name, as it is usually written, that some text stands for. */
  public static Optional<String> find(String text) {
    String wanted = letters(text);
    for (String name : all()) {
      if (letters(name).equals(wanted)) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  public static ImmutableSet<String> all() {
    return ImmutableSet.<String>builder()
        .addAll(RULES.keySet())
        .addAll(BuiltInTables.names())
        .add("JvN29")
        .build();
  }

  /** Returns the notation for a name, unless it is that of a table. */
  static Optional<String> notation(String text) {
    return find(text).map(RULES::get);
  }

  private static String letters(String text) {
    return CharMatcher.anyOf(" -_'’").removeFrom(Ascii.toLowerCase(text).replace("&", "and"));
  }
}
