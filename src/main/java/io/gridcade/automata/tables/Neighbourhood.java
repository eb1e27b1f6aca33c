package io.gridcade.automata.tables;

/** Which of the eight places around a cell count, numbered clockwise from north. */
public enum Neighbourhood {
  MOORE(0xff),
  HEXAGONAL(0xdd),
  VON_NEUMANN(0x55),
  ONE_DIMENSIONAL(0x44);

  private final int mask;

  Neighbourhood(int mask) {
    this.mask = mask;
  }

  /** Returns the places as bits. */
  public int mask() {
    return mask;
  }

  public boolean has(int place) {
    return (mask >> place & 1) != 0;
  }

  public int size() {
    return Integer.bitCount(mask);
  }
}
