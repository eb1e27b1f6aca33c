package io.gridcade.core.match;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves of a game so far: an immutable list that grows at no cost and shares its past. */
public final class MoveLog {
  static final MoveLog EMPTY = new MoveLog(null, null);

  private static final int CHARACTERS_A_MOVE = 64;

  private final long weight;
  private final int size;
  private final @Nullable MoveLog earlier;
  private final @Nullable Entry last;

  /** A move, and how many ticks came before it. */
  public record Entry(long tick, Move move) {}

  private MoveLog(@Nullable MoveLog earlier, @Nullable Entry last) {
    this.earlier = earlier;
    this.last = last;
    this.size = earlier == null ? 0 : earlier.size + 1;
    this.weight =
        (earlier == null ? 0 : earlier.weight)
            + (last == null ? 0 : 1 + last.move().text().length() / CHARACTERS_A_MOVE);
  }

  /** Returns how many moves there are, counting a long one as several. */
  long weight() {
    return weight;
  }

  public static MoveLog of(List<Entry> entries) {
    MoveLog log = EMPTY;
    for (Entry entry : entries) {
      log = log.plus(entry);
    }
    return log;
  }

  MoveLog plus(Entry entry) {
    return new MoveLog(this, entry);
  }

  public boolean isEmpty() {
    return last == null;
  }

  /** Returns the moves made since this log and another were last the same. */
  ImmutableList<Move> since(MoveLog other) {
    ImmutableList.Builder<Move> backwards = ImmutableList.builder();
    MoveLog mine = this;
    MoveLog theirs = other;
    while (mine.last != null) {
      if (theirs.size > mine.size) {
        theirs = requireNonNull(theirs.earlier);
      } else if (theirs.size == mine.size && mine.last.equals(theirs.last)) {
        break;
      } else {
        backwards.add(mine.last.move());
        mine = requireNonNull(mine.earlier);
      }
    }
    return backwards.build().reverse();
  }

  /** Returns the moves, the first first. */
  public ImmutableList<Entry> entries() {
    ImmutableList.Builder<Entry> backwards = ImmutableList.builder();
    for (MoveLog log = this; log != null && log.last != null; log = log.earlier) {
      backwards.add(log.last);
    }
    return backwards.build().reverse();
  }
}
