package io.gridcade.ui;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.BadInputException;
import io.gridcade.api.Canvas;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.View;
import io.gridcade.match.Match;
import io.gridcade.match.Task;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Someone else's game, at the watcher's own size. It reads a match, and never sends it a move. */
final class WatchScreen implements Screen {
  private static final Duration FRAME_GAP = Duration.ofMillis(34);

  private final Session session;
  private final Hall hall;
  private final int number;
  private final Heartbeat heartbeat;
  private @Nullable Seen<?> seen;

  WatchScreen(Session session, Hall hall, int number) {
    if (Optional.ofNullable(hall.exhibits().get(number)).flatMap(Hall.Exhibit::match).isEmpty()) {
      throw new BadInputException("there is no game " + number + " to watch");
    }
    this.session = session;
    this.hall = hall;
    this.number = number;
    this.heartbeat = new Heartbeat(session);
  }

  /** One match, and this watcher's view of it. */
  private final class Seen<S> {
    final Match<S> match;
    final Task subscription;
    final KeyMap keys;
    View<S> view;

    Seen(Match<S> match) {
      this.match = match;
      this.subscription = match.listen(session::redraw);
      this.keys = KeyMap.forRooms(session.player().settings(), match.provider());
      this.view = match.provider().view(match.state());
    }

    Matrix draw(Size size, Hall.Exhibit exhibit) {
      List<String> facts =
          ImmutableList.<String>builder()
              .add(exhibit.players())
              .addAll(view.facts(match.state()))
              .build();
      return new Stage<>(match.provider(), view, match.state(), Scene.watching(Chrome.inside(size)))
          .draw(
              exhibit.title(),
              facts,
              "WATCHING",
              canvas -> Chrome.footer(canvas, keys, "", "{back} back", ""));
    }

    void look(Input input) {
      view =
          Onlooker.look(
              view,
              match.state(),
              Chrome.inside(session.size()),
              input instanceof Input.Key key
                  ? keys.resolve(key)
                  : input instanceof Input.Mouse mouse ? Chrome.inside(mouse) : input);
    }
  }

  @Override
  public Matrix draw(Size size) {
    Hall.Exhibit exhibit = hall.exhibits().get(number);
    Match<?> match = exhibit == null ? null : exhibit.match().orElse(null);
    if (seen != null && !seen.match.equals(match)) {
      seen.subscription.cancel();
      seen = null;
    }
    if (exhibit != null && match != null) {
      seen = seen == null ? new Seen<>(match) : seen;
      return seen.draw(size, exhibit);
    }
    Canvas canvas = new Canvas(size);
    canvas.centred(
        size.height() / 2,
        exhibit == null ? "The players have left" : "Waiting for the next game",
        Role.TEXT);
    Chrome.footer(canvas, KeyMap.forMenus(session.player().settings()), "", "{back} back", "");
    return canvas.toMatrix();
  }

  @Override
  public void handle(Input input) {
    if (input instanceof Input.Key key
        && List.of("back", "quit")
            .contains(KeyMap.forMenus(session.player().settings()).resolve(key).action())) {
      session.pop();
    } else if (seen != null && !(input instanceof Input.Paste)) {
      seen.look(input);
    }
  }

  @Override
  public void closed() {
    heartbeat.cancel();
    if (seen != null) {
      seen.subscription.cancel();
    }
  }

  @Override
  public Duration frameGap() {
    return FRAME_GAP;
  }

  @Override
  public Place place() {
    return new Place("watch " + number, Place.NOWHERE.buttons());
  }
}
