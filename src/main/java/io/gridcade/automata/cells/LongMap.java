package io.gridcade.automata.cells;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map from places on a grid to values. Boxed keys would hash x and y to {@code x ^ y}, which puts
 * a whole diagonal in one bucket. The entries lie in the order of their making, as references that
 * are written all over a large array make each of Java's collections read the whole of it.
 */
public final class LongMap<V> {
  private long[] keys = new long[8];
  private @Nullable Object[] values = new Object[keys.length];

  /** Each slot has one more than the number of an entry, or 0. */
  private int[] index = new int[2 * keys.length];

  private int size;

  /** Receives an entry. */
  public interface Visitor<V> {
    void visit(long key, V value);
  }

  public static long key(int x, int y) {
    return ((long) x << 32) | Integer.toUnsignedLong(y);
  }

  public static int x(long key) {
    return (int) (key >> 32);
  }

  public static int y(long key) {
    return (int) key;
  }

  public int size() {
    return size;
  }

  public @Nullable V get(long key) {
    int entry = index[slot(key)];
    return entry == 0 ? null : valueAt(entry - 1);
  }

  /** Adds an entry whose key is not in the map yet. */
  public void put(long key, V value) {
    if (size == keys.length) {
      grow();
    }
    keys[size] = key;
    values[size] = value;
    index[slot(key)] = ++size;
  }

  /** Empties the map, and keeps its room. */
  public void clear() {
    Arrays.fill(index, 0);
    Arrays.fill(values, null);
    size = 0;
  }

  public void forEach(Visitor<V> visitor) {
    for (int entry = 0; entry < size; entry++) {
      visitor.visit(keys[entry], valueAt(entry));
    }
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  private V valueAt(int entry) {
    return (V) requireNonNull(values[entry]);
  }

  private int slot(long key) {
    int mask = index.length - 1;
    int slot = (int) Node.mix(Node.mix(key)) & mask;
    while (index[slot] != 0 && keys[index[slot] - 1] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size);
    values = Arrays.copyOf(values, keys.length);
    index = new int[2 * keys.length];
    for (int entry = 0; entry < size; entry++) {
      index[slot(keys[entry])] = entry + 1;
    }
  }
}
