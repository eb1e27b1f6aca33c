package io.gridcade.core.loop;

/** Work that is planned or under way. */
public interface Task {
  /** Stands in where nothing is planned. */
  Task NONE = () -> {};

  /** Makes sure that the work, or its answer, is never acted on. Call it on the loop's thread. */
  void cancel();
}
