package io.gridcade.ui;

import io.gridcade.api.BadInputException;
import io.gridcade.api.Input;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;

/** Lets someone who has no seat look around a game. */
final class Onlooker {
  private Onlooker() {}

  /** Returns the view after an input. Any move that the view wants to make is thrown away. */
  static <S> View<S> look(View<S> view, S state, Size size, Input input) {
    try {
      return view.react(state, Scene.watching(size), input).view();
    } catch (BadInputException e) {
      return view;
    }
  }
}
