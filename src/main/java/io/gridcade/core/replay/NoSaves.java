package io.gridcade.core.replay;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The saves of a player of whom nothing is kept. */
final class NoSaves implements Saves {
  private record Unsaved(String replaces) implements Handle {
    @Override
    public CompletableFuture<Boolean> save(Supplier<Recording> recording) {
      return completedFuture(false);
    }

    @Override
    public void discard() {}

    @Override
    public CompletableFuture<Optional<Saved>> previous() {
      return completedFuture(Optional.empty());
    }
  }

  @Override
  public Handle create(String slot, String replaces) {
    return new Unsaved(replaces);
  }

  @Override
  public CompletableFuture<ImmutableSet<String>> slots() {
    return completedFuture(ImmutableSet.of());
  }

  @Override
  public CompletableFuture<Optional<SaveSummary>> summary(String slot) {
    return completedFuture(Optional.empty());
  }

  @Override
  public CompletableFuture<Optional<Saved>> load(String slot) {
    return completedFuture(Optional.empty());
  }

  @Override
  public CompletableFuture<Optional<Saved>> find(String slot, Predicate<SaveSummary> test) {
    return load(slot);
  }

  @Override
  public CompletableFuture<ImmutableList<SaveSummary>> replaced(String slot) {
    return completedFuture(ImmutableList.of());
  }
}
