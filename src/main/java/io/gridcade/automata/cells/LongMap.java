package io.gridcade.automata.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map from places on a grid to values. Boxed keys would hash x and y to {@code x ^ y}, which puts
 * a whole diagonal in one bucket.
 */
public final class LongMap<V> {
  private long[] keys = new long[16];
  private @Nullable Object[] values = new Object[16];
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
    return valueAt(slot(key));
  }

  /** Adds an entry whose key is not in the map yet. */
  public void put(long key, V value) {
    if (2 * size >= keys.length) {
      grow();
    }
    int slot = slot(key);
    keys[slot] = key;
    values[slot] = value;
    size++;
  }

  /** Empties the map, and keeps its room. */
  public void clear() {
    Arrays.fill(values, null);
    size = 0;
  }

  public void forEach(Visitor<V> visitor) {
    for (int slot = 0; slot < keys.length; slot++) {
      V value = valueAt(slot);
      if (value != null) {
        visitor.visit(keys[slot], value);
      }
    }
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  private @Nullable V valueAt(int slot) {
    return (V) values[slot];
  }

  private int slot(long key) {
    int mask = keys.length - 1;
    // The size salts the hash, or copying one map into another in slot order would pile entries up.
    int slot = (int) Node.mix(Node.mix(key) + mask) & mask;
    while (values[slot] != null && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    @Nullable Object[] oldValues = values;
    keys = new long[2 * oldKeys.length];
    values = new Object[keys.length];
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldValues[old] != null) {
        int slot = slot(oldKeys[old]);
        keys[slot] = oldKeys[old];
        values[slot] = oldValues[old];
      }
    }
  }
}
