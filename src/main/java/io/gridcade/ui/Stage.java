package io.gridcade.ui;

import io.gridcade.api.Canvas;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.View;
import java.util.List;
import java.util.function.Consumer;

/** A game that is shown but not steered from here alone: a room's, someone else's, or a replay. */
record Stage<S>(GameProvider<S> game, View<S> view, S state, Scene scene) {
  Matrix draw(String title, List<String> facts, String tag, Consumer<Canvas> footer) {
    Size window = Chrome.around(scene.size());
    if (!scene.size().holds(view.minimumSize(state))) {
      return Chrome.tooSmall(window, view.minimumSize(state));
    }
    Canvas canvas = new Canvas(window);
    canvas.paste(0, Chrome.TOP, view.draw(state, scene));
    Chrome.bar(canvas, title, facts, tag);
    if (game.game().status(state) instanceof Status.Over over) {
      Chrome.banner(canvas, over.summary(), Role.SELECTED);
    }
    footer.accept(canvas);
    return canvas.toMatrix();
  }
}
