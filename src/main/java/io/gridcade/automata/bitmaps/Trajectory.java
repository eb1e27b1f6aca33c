package io.gridcade.automata.bitmaps;

import java.util.Arrays;

/**
 * An octagon that moves steadily, and holds some cells at every generation from now on. An octagon
 * fits a diagonal lane as closely as a box fits a straight one.
 */
public final class Trajectory {
  private static final int SIDES = 8;
  private static final int[] EAST = {1, 1, 0, -1, -1, -1, 0, 1};
  private static final int[] SOUTH = {0, 1, 1, 1, 0, -1, -1, -1};

  /** Two cells that are further apart than this have no neighbour in common. */
  private static final int NEAR = 2;

  private static final double ROUNDING = 1e-9;

  public final Velocity velocity;

  /** How far the octagon reaches now in each of the eight directions. */
  private final double[] reach;

  /** The velocity of its other end, which differs if it leaves a stream behind it. */
  private final Velocity tail;

  private Trajectory(double[] reach, Velocity velocity, Velocity tail) {
    this.reach = reach;
    this.velocity = velocity;
    this.tail = tail;
  }

  /** Collects the cells that a track must hold. */
  public static final class Builder {
    private final double[] reach = new double[SIDES];
    private final Velocity velocity;

    public Builder(Velocity velocity) {
      this.velocity = velocity;
      Arrays.fill(reach, Double.NEGATIVE_INFINITY);
    }

    /** Makes the track hold a cell at some generation, with a margin all round it. */
    public void add(int x, int y, int generation, int margin) {
      for (int side = 0; side < reach.length; side++) {
        reach[side] =
            Math.max(
                reach[side],
                (x - velocity.x() * generation) * EAST[side]
                    + (y - velocity.y() * generation) * SOUTH[side]
                    + margin * (1 + side % 2));
      }
    }

    public Trajectory build() {
      return new Trajectory(reach.clone(), velocity, velocity);
    }
  }

  public static Trajectory of(Orbit orbit) {
    Builder track = new Builder(orbit.velocity());
    for (int generation = 0; generation < orbit.period(); generation++) {
      int phase = generation;
      orbit.at(phase).forEach((x, y) -> track.add(x, y, phase, 0));
    }
    return track.build();
  }

  public Trajectory moved(double dx, double dy) {
    double[] moved = new double[reach.length];
    for (int side = 0; side < SIDES; side++) {
      moved[side] = reach[side] + dx * EAST[side] + dy * SOUTH[side];
    }
    return new Trajectory(moved, velocity, tail);
  }

  /** Returns the track of this and of the stream behind it, which comes from some source. */
  public Trajectory withStreamFrom(Velocity source) {
    return new Trajectory(reach, velocity, source);
  }

  /**
   * Returns the part of its lane that it covers in some time, before or after, as a source sees it.
   */
  public Trajectory laneFrom(Velocity source, int generations) {
    double[] lane = new double[reach.length];
    for (int side = 0; side < reach.length; side++) {
      double speed =
          velocity.along(EAST[side], SOUTH[side]) - source.along(EAST[side], SOUTH[side]);
      lane[side] = reach[side] + generations * Math.abs(speed);
    }
    return new Trajectory(lane, source, source);
  }

  /** Returns whether it holds a cell now. */
  public boolean holds(int x, int y) {
    for (int side = 0; side < reach.length; side++) {
      if ((double) x * EAST[side] + (double) y * SOUTH[side] > reach[side]) {
        return false;
      }
    }
    return true;
  }

  public boolean meets(Trajectory other) {
    return passesIn(other) > 0;
  }

  /**
   * Returns in how many generations this is out of another's reach for good: 0 if it is now, and
   * infinity if it never will be. The stream of this one is left out of account.
   */
  public double passesIn(Trajectory other) {
    return passesIn(0, 0, other);
  }

  /** Does the same for this one moved by some distance. */
  public double passesIn(int dx, int dy, Trajectory other) {
    double first = 0;
    double last = Double.POSITIVE_INFINITY;
    // They are apart whenever a line lies between them: along a side, or along the other's stream.
    double streamX = other.velocity.x() - other.tail.x();
    double streamY = other.velocity.y() - other.tail.y();
    int lines = streamX == 0 && streamY == 0 ? SIDES : SIDES + 2;
    for (int line = 0; line < lines && first <= last; line++) {
      int sign = line % 2 * 2 - 1;
      double east = line < SIDES ? EAST[line] : -sign * streamY;
      double south = line < SIDES ? SOUTH[line] : sign * streamX;
      double overlap =
          ROUNDING
              + NEAR * (Math.abs(east) + Math.abs(south))
              + (line < SIDES
                  ? reach[(line + SIDES / 2) % SIDES] + other.reach[line]
                  : reach(-east, -south) + other.reach(east, south))
              - (dx * east + dy * south);
      double parting =
          velocity.along(east, south)
              - Math.max(other.velocity.along(east, south), other.tail.along(east, south));
      if (parting > ROUNDING) {
        last = Math.min(last, overlap / parting);
      } else if (parting < -ROUNDING) {
        first = Math.max(first, overlap / parting);
      } else if (overlap < 0) {
        return 0;
      }
    }
    return first <= last ? last : 0;
  }

  /** Any direction is the sum of a straight one and a diagonal one, and so is the reach in it. */
  private double reach(double east, double south) {
    double across = Math.abs(east);
    double down = Math.abs(south);
    int straight = across > down ? (east > 0 ? 0 : 4) : (south > 0 ? 2 : 6);
    int diagonal = south > 0 ? (east > 0 ? 1 : 3) : (east > 0 ? 7 : 5);
    return Math.abs(across - down) * reach[straight] + Math.min(across, down) * reach[diagonal];
  }
}
