package io.gridcade.ui;

import io.gridcade.api.GameProvider;
import io.gridcade.api.Setup;
import io.gridcade.api.Size;
import io.gridcade.match.Timeline;

/**
 * A game ready to be sat down at.
 *
 * @param isNew whether it has only just been set up, and so starts unpaused
 */
record Opening<S>(GameProvider<S> game, Setup setup, Timeline<S> timeline, boolean isNew) {
  static Opening<?> of(GameRequest request, Arcade arcade, Player player, Size window) {
    return fresh(
        request.game(),
        request.setup(
            player.settings(), player.files(), Chrome.inside(window), arcade.seeds().getAsLong()));
  }

  private static <S> Opening<S> fresh(GameProvider<S> game, Setup setup) {
    return new Opening<>(game, setup, Timeline.from(game.game().start(setup)), true);
  }
}
