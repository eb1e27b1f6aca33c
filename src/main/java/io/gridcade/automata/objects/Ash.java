package io.gridcade.automata.objects;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import io.gridcade.automata.bitmaps.Bitmap;
import io.gridcade.automata.bitmaps.CellList;
import io.gridcade.automata.cells.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A pattern taken apart.
 *
 * @param pieces the objects that come back
 * @param rest the cells that do not
 * @param clearIn the generations until no ship can hit anything any more; 0 if none can now
 */
record Ash(List<PlacedObject> pieces, CellList rest, int clearIn) {
  /**
   * A cluster that does not come back alone may do so with others this near, as a queen bee does
   * between blocks.
   */
  private static final ImmutableIntArray REACHES = ImmutableIntArray.of(0, 4, 12);

  private static final int WIDEST_CLUSTER = 400;

  private static final Comparator<Cluster> FROM_THE_TOP =
      (one, other) -> Integer.compare(one.extent().top, other.extent().top);

  static Ash of(CellList cells, Classifier classifier, boolean withCorners) {
    List<Cluster> clusters = new ArrayList<>();
    for (Bitmap group : cells.groups(2, withCorners)) {
      clusters.add(Cluster.of(group, classifier));
    }
    for (int round = 0; round < REACHES.length(); round++) {
      if (round == 0 || !allComeBack(clusters)) {
        join(clusters, REACHES.get(round), classifier, withCorners);
      }
    }
    List<PlacedObject> pieces = new ArrayList<>();
    CellList rest = new CellList();
    for (Cluster cluster : clusters) {
      cluster.addPiecesTo(pieces);
      if (cluster.kind() == null) {
        cluster.cells().forEach(rest::add);
      }
    }
    return new Ash(pieces, rest, clearIn(clusters));
  }

  private static boolean allComeBack(List<Cluster> clusters) {
    for (Cluster cluster : clusters) {
      if (cluster.kind() == null) {
        return false;
      }
    }
    return true;
  }

  /**
   * Joins clusters that touch. The first pass also joins a cluster that does not come back to those
   * within reach.
   */
  private static void join(
      List<Cluster> clusters, int firstReach, Classifier classifier, boolean withCorners) {
    int reach = firstReach;
    for (int before = 0; before != clusters.size(); reach = 0) {
      before = clusters.size();
      clusters.sort(FROM_THE_TOP);
      List<Cluster> joined = new ArrayList<>();
      for (List<Cluster> group : groups(clusters, reach, withCorners)) {
        Bitmap all = group.get(0).cells();
        for (int i = 1; i < group.size(); i++) {
          all = all.plus(group.get(i).cells());
        }
        joined.add(group.size() == 1 ? group.get(0) : Cluster.of(all, classifier));
      }
      clusters.clear();
      clusters.addAll(joined);
    }
  }

  private static List<List<Cluster>> groups(
      List<Cluster> clusters, int reach, boolean withCorners) {
    Interrupts.check();
    int[] leaders = new int[clusters.size()];
    Arrays.setAll(leaders, i -> i);
    for (int i = 0; i < leaders.length; i++) {
      Cluster upper = clusters.get(i);
      int lowest = upper.extent().top + upper.extent().height + Math.max(2, reach);
      for (int j = i + 1; j < leaders.length && clusters.get(j).extent().top < lowest; j++) {
        if (belongTogether(upper, clusters.get(j), reach, withCorners)) {
          leaders[CellList.leader(leaders, j)] = CellList.leader(leaders, i);
        }
      }
    }
    List<List<Cluster>> groups = new ArrayList<>(leaders.length);
    // For each leader, this has one more than the index of its group.
    int[] places = new int[leaders.length];
    for (int i = 0; i < leaders.length; i++) {
      int leader = CellList.leader(leaders, i);
      if (places[leader] == 0) {
        groups.add(new ArrayList<>(1));
        places[leader] = groups.size();
      }
      groups.get(places[leader] - 1).add(clusters.get(i));
    }
    return groups;
  }

  private static boolean belongTogether(Cluster a, Cluster b, int reach, boolean withCorners) {
    if (a.kind() != null && b.kind() != null) {
      return a.touches(b, withCorners) && !a.movesPast(b);
    }
    return reach > 0
        && a.extent().distanceTo(b.extent()) <= reach
        && Ints.max(a.cells().width, a.cells().height, b.cells().width, b.cells().height)
            < WIDEST_CLUSTER;
  }

  private static int clearIn(List<Cluster> clusters) {
    double latest = 0;
    for (Cluster ship : clusters) {
      for (int i = 0, end = ship.moves() ? clusters.size() : 0; i < end; i++) {
        latest = Math.max(latest, ship.passesIn(clusters.get(i)));
      }
    }
    return (int) Math.ceil(latest);
  }

  boolean isFinal() {
    return rest.size() == 0 && clearIn == 0;
  }
}
