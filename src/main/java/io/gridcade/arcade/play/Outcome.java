package io.gridcade.arcade.play;

import java.util.Optional;
import java.util.function.Consumer;

/** What came of something that a player asked for. That may be known at once, or only later. */
public final class Outcome {
  private Optional<String> notice = Optional.empty();
  private Consumer<String> listener = text -> {};

  /** Creates an outcome with nothing to say, so far. */
  Outcome() {}

  static Outcome of(String notice) {
    Outcome outcome = new Outcome();
    outcome.say(notice);
    return outcome;
  }

  /** Passes on what to tell the player, if there is anything, as soon as that is known. */
  public void tell(Consumer<String> receiver) {
    listener = receiver;
    notice.ifPresent(receiver);
  }

  void say(String text) {
    if (!text.isEmpty()) {
      notice = Optional.of(text);
      listener.accept(text);
    }
  }

  boolean hasNotice() {
    return notice.isPresent();
  }
}
