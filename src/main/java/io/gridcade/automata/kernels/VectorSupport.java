package io.gridcade.automata.kernels;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Brings in the Vector API when it is first needed. Its module is loaded in the way that the JDK
 * loads one for an agent, since {@code --add-modules} would slow every start and print a warning.
 */
public final class VectorSupport {
  private static final String MODULE = "jdk.incubator.vector";

  private static final Supplier<Integer> LANES = Suppliers.memoize(VectorSupport::findLanes);

  private VectorSupport() {}

  /** Returns whether there are vectors. The first call takes a while. */
  static boolean load() {
    return lanes() > 1;
  }

  /**
   * Returns a new instance of a class that uses vectors, and so is compiled apart, if there are
   * any.
   */
  public static <T> Optional<T> instance(String className, Class<T> type) {
    try {
      return load()
          ? Optional.of(Class.forName(className).asSubclass(type).getConstructor().newInstance())
          : Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(className + " is missing from the build", e);
    }
  }

  /** Returns how many {@code long}s a vector holds. */
  static int lanes() {
    return LANES.get();
  }

  private static int findLanes() {
    try {
      // The jar's manifest exports this package.
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
      Object species =
          Class.forName(MODULE + ".LongVector").getField("SPECIES_PREFERRED").get(null);
      int lanes =
          (int) Class.forName(MODULE + ".VectorSpecies").getMethod("length").invoke(species);
      return lanes < Kernel.PLANE - Patch.MOST_ROWS ? lanes : 1;
    } catch (ReflectiveOperationException | LinkageError e) {
      // The module is optional, and a trimmed Java may lack it.
      return 1;
    }
  }
}
