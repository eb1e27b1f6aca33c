package io.gridcade.automata;

import static io.gridcade.automata.Node.NE;
import static io.gridcade.automata.Node.NW;
import static io.gridcade.automata.Node.SE;
import static io.gridcade.automata.Node.SW;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.function.BooleanSupplier;

/**
 * Gosper's HashLife on the endless plane. Its smallest branch is one {@link Patch}, which the
 * kernel takes sixteen generations on, so the three lowest levels need no table at all.
 */
final class HashLife implements Engine {
  private static final int PATCH_LEVEL = LeafTable.LEVEL + 1;
  private static final int QUARTER = Patch.SIDE / 4;
  private static final int FIRST_EXPONENT = 4;
  private static final int CHECK_MASK = 0xff;

  private final HashStore store;
  private final BranchTable branches;
  private final Patch patch;

  /** What the recursion holds, so that the collector keeps it. */
  private final int[] held = new int[16 * (Node.HIGHEST_LEVEL + 8)];

  private int heldCount;
  private int root;
  private int rootLevel;
  private int exponent;
  private int nextExponent = FIRST_EXPONENT;
  private BigInteger done = BigInteger.ZERO;
  private int computed;
  private BooleanSupplier isLate = () -> false;

  /** Unwinds a step that has run out of time. */
  private static final class Late extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  HashLife(Cells cells, Rule rule, long bytes) {
    store = new HashStore(bytes);
    branches = store.branches;
    patch = new Patch(rule);
    load(cells);
  }

  /** Goes on with other cells, and all that has been learnt. */
  void load(Cells cells) {
    if (store.isFull()) {
      store.collect(held, 0);
    }
    root = store.add(cells.root, new HashMap<>());
    rootLevel = cells.root.level;
  }

  @Override
  public Cells cells() {
    return new Cells(store.extract(root, rootLevel, new LongMap<>()));
  }

  /** Returns the next stint. They double, so that a long run has progress to show. */
  BigInteger stint(BigInteger most) {
    return BigInteger.ONE.shiftLeft(Math.min(nextExponent, most.bitLength() - 1));
  }

  @Override
  public BigInteger advance(BigInteger most) {
    BigInteger stint = stint(most);
    leap(stint.bitLength() - 1);
    done = done.add(stint);
    nextExponent = Math.max(FIRST_EXPONENT, done.bitLength() - 1);
    return stint;
  }

  /** Does as {@link #advance}, but returns 0 with the cells unchanged if time runs out. */
  BigInteger advanceUnless(BooleanSupplier late, BigInteger most) {
    isLate = late;
    try {
      return advance(most);
    } catch (Late e) {
      return BigInteger.ZERO;
    } finally {
      isLate = () -> false;
    }
  }

  /** Goes on by a power of two. */
  void leap(int power) {
    exponent = power;
    // The pattern must lie in the middle quarter, with a rim that it cannot cross in the time.
    while (rootLevel < power + 2 || !hasEmptyRim()) {
      pad();
    }
    pad();
    heldCount = 0;
    root = result(root, rootLevel);
    rootLevel--;
  }

  private boolean hasEmptyRim() {
    for (int outer = NW; outer <= SE; outer++) {
      for (int inner = NW; inner <= SE; inner++) {
        if (inner != SE - outer && part(part(root, outer), inner) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  private void pad() {
    rootLevel = Node.empty(rootLevel + 1).level;
    root =
        branches.intern(
            branches.intern(0, 0, 0, part(root, NW)),
            branches.intern(0, 0, part(root, NE), 0),
            branches.intern(0, part(root, SW), 0, 0),
            branches.intern(part(root, SE), 0, 0, 0));
  }

  private int part(int branch, int quadrant) {
    return branches.get(branch, quadrant);
  }

  /** Returns the middle of a branch, as far ahead as its size and the step allow. */
  private int result(int branch, int level) {
    if (branch == 0) {
      return 0;
    }
    int tag = Math.min(exponent, level - 2) + 1;
    if (branches.get(branch, BranchTable.RESULT_TAG) == tag) {
      return branches.get(branch, BranchTable.RESULT);
    }
    int result = level == PATCH_LEVEL ? simulate(branch, 1 << (tag - 1)) : compose(branch, level);
    branches.setResult(branch, result, tag);
    return result;
  }

  private int simulate(int branch, int generations) {
    store.leaves.unpack(-part(branch, NW), -part(branch, NE), patch.rows(), 0);
    store.leaves.unpack(-part(branch, SW), -part(branch, SE), patch.rows(), LeafTable.SIDE);
    patch.step(Patch.SIDE, generations);
    return -store.leaves.intern(patch.rows(), QUARTER, QUARTER - generations);
  }

  private int compose(int branch, int level) {
    int base = heldCount;
    held[heldCount++] = branch;
    if ((++computed & CHECK_MASK) == 0) {
      check();
    }
    int nw = part(branch, NW);
    int ne = part(branch, NE);
    int sw = part(branch, SW);
    int se = part(branch, SE);
    // Nine overlapping squares, row by row. Finding them together lets their cache misses overlap.
    int at = heldCount;
    held[at] = nw;
    held[at + 1] = branches.intern(part(nw, NE), part(ne, NW), part(nw, SE), part(ne, SW));
    held[at + 2] = ne;
    held[at + 3] = branches.intern(part(nw, SW), part(nw, SE), part(sw, NW), part(sw, NE));
    held[at + 4] = branches.intern(part(nw, SE), part(ne, SW), part(sw, NE), part(se, NW));
    held[at + 5] = branches.intern(part(ne, SW), part(ne, SE), part(se, NW), part(se, NE));
    held[at + 6] = sw;
    held[at + 7] = branches.intern(part(sw, NE), part(se, NW), part(sw, SE), part(se, SW));
    held[at + 8] = se;
    heldCount += 9;
    for (int i = at; i < at + 9; i++) {
      held[i] = exponent >= level - 2 ? result(held[i], level - 1) : middle(held[i], level - 1);
    }
    for (int quadrant = NW; quadrant <= SE; quadrant++) {
      int corner = at + (quadrant & 1) + 3 * (quadrant >> 1);
      held[heldCount++] =
          branches.intern(held[corner], held[corner + 1], held[corner + 3], held[corner + 4]);
    }
    for (int i = at + 9; i < at + 13; i++) {
      held[i] = result(held[i], level - 1);
    }
    heldCount = base;
    return branches.intern(held[at + 9], held[at + 10], held[at + 11], held[at + 12]);
  }

  private int middle(int branch, int level) {
    if (level == PATCH_LEVEL) {
      return branch == 0 ? 0 : simulate(branch, 0);
    }
    return branches.intern(
        part(part(branch, NW), SE),
        part(part(branch, NE), SW),
        part(part(branch, SW), NE),
        part(part(branch, SE), NW));
  }

  private void check() {
    Interrupts.check();
    if (isLate.getAsBoolean()) {
      throw new Late();
    }
    if (store.isFull()) {
      store.collect(held, heldCount);
    }
  }
}
