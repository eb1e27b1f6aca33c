package io.gridcade.core.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.gridcade.core.resources.Bundled;

/** Reads the {@code key = value} files that ship inside the program. */
public final class Entries {
  private Entries() {}

  public static ImmutableMap<String, String> bundled(String resource) {
    ImmutableMap.Builder<String, String> entries = ImmutableMap.builder();
    for (String line : Splitter.on('\n').split(Bundled.text(resource))) {
      int equals = line.indexOf('=');
      if (equals > 0 && !line.startsWith("#")) {
        entries.put(line.substring(0, equals).strip(), line.substring(equals + 1).strip());
      }
    }
    return entries.buildOrThrow();
  }
}
