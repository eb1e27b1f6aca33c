package io.gridcade.match;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves of a game so far: an immutable list that grows at no cost and shares its past. */
public final class Log {
  static final Log EMPTY = new Log(null, null);

  private static final int CHARACTERS_A_MOVE = 64;

  private final long weight;
  private final @Nullable Log earlier;
  private final @Nullable Entry last;

  /** A move, and how many ticks came before it. */
  public record Entry(long tick, Move move) {}

  private Log(@Nullable Log earlier, @Nullable Entry last) {
    this.earlier = earlier;
    this.last = last;
    this.weight =
        (earlier == null ? 0 : earlier.weight)
            + (last == null ? 0 : 1 + last.move().text().length() / CHARACTERS_A_MOVE);
  }

  /** Returns how many moves there are, counting a long one as several. */
  long weight() {
    return weight;
  }

  static Log of(List<Entry> entries) {
    Log log = EMPTY;
    for (Entry entry : entries) {
      log = log.plus(entry);
    }
    return log;
  }

  Log plus(Entry entry) {
    return new Log(this, entry);
  }

  public boolean isEmpty() {
    return last == null;
  }

  /** Returns the moves, the first first. */
  ImmutableList<Entry> entries() {
    ImmutableList.Builder<Entry> backwards = ImmutableList.builder();
    for (Log log = this; log != null && log.last != null; log = log.earlier) {
      backwards.add(log.last);
    }
    return backwards.build().reverse();
  }
}
