package io.gridcade.automata.hashlife;

import static io.gridcade.automata.hashlife.Branches.NORTH;
import static io.gridcade.automata.hashlife.Branches.SOUTH;
import static io.gridcade.automata.hashlife.Branches.between;
import static io.gridcade.automata.hashlife.Branches.east;
import static io.gridcade.automata.hashlife.Branches.pair;
import static io.gridcade.automata.hashlife.Branches.west;

/**
 * HashLife's geometry. A branch's result comes from nine overlapping squares of half its side, then
 * from four that are made of their results, and then from the results of those. In the batch of the
 * level below, the nines of some branches come first, and their fours after them.
 */
final class Subsquares {
  static final int PLACES_A_BRANCH = 13;

  private Subsquares() {}

  /** Brings the quadrants of some branches into the cache. */
  static void readQuadrants(
      Branches own, int[] branches, int from, int count, BranchBatch below, int[] quadrants) {
    long[][] pages = own.table.pages();
    long[][] parts = below.branches.table.pages();
    long read = 0;
    for (int i = from; i < from + count; i++) {
      long[] page = NodeTable.page(pages, branches[i]);
      long north = page[Branches.offset(branches[i]) + NORTH];
      long south = page[Branches.offset(branches[i]) + SOUTH];
      quadrants[4 * (i - from)] = west(north);
      quadrants[4 * (i - from) + 1] = east(north);
      quadrants[4 * (i - from) + 2] = west(south);
      quadrants[4 * (i - from) + 3] = east(south);
    }
    for (int i = 0; i < 4 * count; i++) {
      read += Branches.readAhead(parts, quadrants[i]);
    }
    below.readAhead = read;
  }

  static void wantNines(
      Branches own, int[] branches, int from, int count, BranchBatch below, int tag) {
    below.begin();
    long[][] pages = own.table.pages();
    long[][] parts = below.branches.table.pages();
    for (int i = 0; i < count; i++) {
      int branch = branches[from + i];
      long[] page = NodeTable.page(pages, branch);
      long north = page[Branches.offset(branch) + NORTH];
      long south = page[Branches.offset(branch) + SOUTH];
      int place = 9 * i;
      // The branch is four rows of two pairs, of which the inner rows are wanted twice.
      page = NodeTable.page(parts, west(north));
      int at = Branches.offset(west(north));
      long topWest = page[at + NORTH];
      long upperWest = page[at + SOUTH];
      below.put(west(north), Branches.outcome(page, at), tag, place);
      page = NodeTable.page(parts, east(north));
      at = Branches.offset(east(north));
      long top = between(topWest, page[at + NORTH]);
      long upperEast = page[at + SOUTH];
      below.put(east(north), Branches.outcome(page, at), tag, place + 2);
      long upper = between(upperWest, upperEast);
      below.add(top, upper, place + 1);
      page = NodeTable.page(parts, west(south));
      at = Branches.offset(west(south));
      long lowerWest = page[at + NORTH];
      long bottomWest = page[at + SOUTH];
      below.put(west(south), Branches.outcome(page, at), tag, place + 6);
      below.add(upperWest, lowerWest, place + 3);
      page = NodeTable.page(parts, east(south));
      at = Branches.offset(east(south));
      long lowerEast = page[at + NORTH];
      long bottom = between(bottomWest, page[at + SOUTH]);
      below.put(east(south), Branches.outcome(page, at), tag, place + 8);
      long lower = between(lowerWest, lowerEast);
      below.add(upperEast, lowerEast, place + 5);
      below.add(upper, lower, place + 4);
      below.add(lower, bottom, place + 7);
    }
  }

  static void wantFours(int count, BranchBatch below) {
    below.begin();
    for (int i = 0; i < count; i++) {
      int nine = 9 * i;
      int four = 9 * count + 4 * i;
      long middleWest = resultsAt(below, nine + 3);
      long middleEast = resultsAt(below, nine + 4);
      long topWest = resultsAt(below, nine);
      long topEast = resultsAt(below, nine + 1);
      long bottomWest = resultsAt(below, nine + 6);
      long bottomEast = resultsAt(below, nine + 7);
      below.add(topWest, middleWest, four);
      below.add(topEast, middleEast, four + 1);
      below.add(middleWest, bottomWest, four + 2);
      below.add(middleEast, bottomEast, four + 3);
    }
  }

  /** Asks for each branch's result, at the first places. */
  static void wantResults(int count, BranchBatch below) {
    below.begin();
    for (int i = 0; i < count; i++) {
      int four = 9 * count + 4 * i;
      below.add(resultsAt(below, four), resultsAt(below, four + 2), i);
    }
  }

  private static long resultsAt(BranchBatch batch, int westPlace) {
    return pair(batch.resultAt(westPlace), batch.resultAt(westPlace + 1));
  }

  /** Asks for the middles of a batch's first branches, at the same places. */
  static void wantMiddles(BranchBatch batch, int count, BranchBatch below) {
    below.begin();
    Branches parts = below.branches;
    for (int i = 0; i < count; i++) {
      long north = batch.branches.north(batch.branchAt(i));
      long south = batch.branches.south(batch.branchAt(i));
      below.add(
          between(parts.south(west(north)), parts.south(east(north))),
          between(parts.north(west(south)), parts.north(east(south))),
          i);
    }
  }
}
