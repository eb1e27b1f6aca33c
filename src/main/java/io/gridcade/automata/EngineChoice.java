package io.gridcade.automata;

import com.google.common.base.Ticker;
import com.google.common.primitives.Ints;
import io.gridcade.automata.cells.Cells;
import io.gridcade.automata.hashlife.BoundedHashLife;
import io.gridcade.automata.hashlife.HashLife;
import io.gridcade.automata.kernels.Engine;
import io.gridcade.automata.rules.Rule;
import io.gridcade.automata.tiles.TileEngine;

/**
 * How to compute. It decides speed, and never the result.
 *
 * @param megabytes the most that an engine's tables may take
 */
public record EngineChoice(Kind engine, int megabytes) {
  /** The engines. */
  public enum Kind {
    AUTO,
    TILES,
    HASHLIFE
  }

  /** Returns the largest budget that this JVM's heap can honour. */
  public static int mostMegabytes() {
    return Ints.saturatedCast((Runtime.getRuntime().maxMemory() >> 20) * 2 / 3);
  }

  Engine start(Cells cells, Rule rule) {
    long bytes = (long) Math.min(megabytes, mostMegabytes()) << 20;
    if (!rule.grid().isEndless()) {
      return new CycleSkipper(
          engine == Kind.HASHLIFE
              ? new BoundedHashLife(cells, rule, bytes)
              : new TileEngine(cells, rule, bytes));
    }
    return switch (engine) {
      case AUTO -> new AutoEngine(cells, rule, bytes, Ticker.systemTicker());
      case TILES -> new TileEngine(cells, rule, bytes);
      case HASHLIFE -> new HashLife(cells, rule, bytes);
    };
  }
}
