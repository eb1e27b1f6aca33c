package io.gridcade.games.rps;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import java.util.List;

/** Shows the three hands to choose from, and both throws once both are made. */
record RpsView(int cursor) implements View<Throws> {
  private static final Size CARD = new Size(14, 7);
  private static final Size WHOLE = new Size(3 * CARD.width(), CARD.height() + 1);
  private static final ImmutableList<String> PICTURES =
      ImmutableList.of(
          " ▄▄██▄▄ |████████| ▀████▀ ", "█▀▀▀▀█▄ |█ ─── █ |█▄▄▄▄▄█ ", "▀▄    ▄▀|  ▀▄▄▀  |██▀  ▀██");

  @Override
  public Size minimumSize(Throws state) {
    return WHOLE;
  }

  @Override
  public Matrix draw(Throws state, Scene scene) {
    Canvas table = new Canvas(WHOLE);
    if (state.areShown()) {
      for (int side = 0; side < 2; side++) {
        int seat = side == 0 ? scene.seat() : 1 - scene.seat();
        table.paste(
            2 * side * CARD.width(),
            0,
            card(state.of(seat), state.hasWon(seat) ? Role.GOOD : Role.DIM, state.hasWon(seat)));
      }
      table.centred(CARD.height() / 2, "against", Role.TEXT);
      table.text(
          CARD.width() / 2 - 2, CARD.height(), scene.seats().isEmpty() ? "" : "You", Role.ACCENT);
    } else if (scene.seats().isEmpty() || state.of(scene.seat()) != Throws.NOT_YET) {
      table.centred(CARD.height() / 2, "Rock... paper... scissors...", Role.ACCENT);
    } else {
      for (int hand = 0; hand < Throws.HANDS.size(); hand++) {
        table.paste(
            hand * CARD.width(),
            0,
            card(hand, hand == cursor ? Role.CURSOR : Role.DIM, hand == cursor));
      }
    }
    Canvas canvas = new Canvas(scene.size());
    canvas.pasteCentred(table.toMatrix());
    return canvas.toMatrix();
  }

  private static Matrix card(int hand, Role role, boolean framed) {
    Canvas card = new Canvas(CARD);
    if (framed) {
      card.frame(0, 0, CARD, Canvas.ROUND, role);
    }
    int row = 1;
    for (String line : Splitter.on('|').split(PICTURES.get(hand))) {
      card.centred(row++, line, role);
    }
    card.centred(row + 1, (hand + 1) + " " + Throws.HANDS.get(hand), Role.TEXT);
    return card.toMatrix();
  }

  @Override
  public Reaction<Throws> react(Throws state, Scene scene, Input input) {
    int hand = -1;
    if (input instanceof Input.Key key) {
      if (key.direction().isPresent()) {
        return Reaction.show(
            new RpsView(Math.floorMod(cursor + key.direction().get().dx(), Throws.HANDS.size())));
      }
      hand = key.action().equals("choose") ? cursor : List.of("1", "2", "3").indexOf(key.name());
    } else if (input instanceof Input.Mouse mouse && mouse.gesture() == Input.Gesture.PRESS) {
      hand = Math.floorDiv(mouse.x() - (scene.size().width() - WHOLE.width()) / 2, CARD.width());
    }
    return hand < 0 || hand >= Throws.HANDS.size()
        ? Reaction.show(this)
        : Reaction.play(new RpsView(hand), scene.seat(), Throws.HANDS.get(hand));
  }

  @Override
  public String advice(Throws state) {
    return "{choose} or 1-3 throw";
  }

  @Override
  public String describe(Throws state) {
    return state.areShown()
        ? Throws.HANDS.get(state.first()) + " against " + Throws.HANDS.get(state.second()) + "\n"
        : "";
  }

  @Override
  public String question(Throws state) {
    return "Rock, paper or scissors?";
  }
}
