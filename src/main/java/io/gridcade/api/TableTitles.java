package io.gridcade.api;

import com.google.common.collect.ImmutableList;
import java.util.Map;

/** What a {@link GameProvider} may also implement, to put its tables of scores into words. */
public interface TableTitles {
  /**
   * Returns the phrases that describe a {@linkplain GameProvider#variant variant}, of this release
   * or an earlier one.
   */
  ImmutableList<String> phrases(Map<String, String> variant);
}
