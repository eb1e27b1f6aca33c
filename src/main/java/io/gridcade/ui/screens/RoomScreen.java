package io.gridcade.ui.screens;

import com.google.common.collect.ImmutableList;
import io.gridcade.api.Canvas;
import io.gridcade.api.Direction;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Move;
import io.gridcade.api.Reaction;
import io.gridcade.api.Role;
import io.gridcade.api.Scene;
import io.gridcade.api.Size;
import io.gridcade.api.Status;
import io.gridcade.api.View;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.rooms.Member;
import io.gridcade.arcade.rooms.Room;
import io.gridcade.arcade.rooms.Round;
import io.gridcade.core.match.Match;
import io.gridcade.core.text.Columns;
import io.gridcade.ui.Bars;
import io.gridcade.ui.HelpScreen;
import io.gridcade.ui.KeyMap;
import io.gridcade.ui.RedrawTimer;
import io.gridcade.ui.Screen;
import io.gridcade.ui.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A room as one member sees it: the round being played, or the table between rounds. */
public final class RoomScreen<S> implements Screen {
  private final Session session;
  private final Room<S> room;
  private final Member me;
  private final KeyMap keys;
  private final RedrawTimer redrawTimer;
  private @Nullable Match<S> viewed;
  private @Nullable View<S> view;

  public RoomScreen(Session session, Room<S> room) {
    this.session = session;
    this.room = room;
    this.keys = KeyMap.forRooms(session.player().settings(), room.game);
    this.me =
        new Member(
            session.player(),
            session::redraw,
            () -> session.abandon(this, "You have taken your seat in another window"));
    room.join(me);
    this.redrawTimer = new RedrawTimer(session);
  }

  private View<S> view(Match<S> round) {
    if (view == null || !round.equals(viewed)) {
      viewed = round;
      view = room.game.view(round.state());
    }
    return view;
  }

  private Scene scene() {
    return new Scene(
        Bars.inside(session.size()),
        me.seat < 0 ? ImmutableList.of() : ImmutableList.of(me.seat),
        Optional.empty(),
        1);
  }

  @Override
  public Matrix draw(Size size) {
    return room.round().map(round -> drawRound(round)).orElseGet(() -> drawTable(size));
  }

  private Matrix drawRound(Round<S> round) {
    Match<S> match = round.match;
    List<String> others =
        room.members().stream()
            .filter(member -> member.seat >= 0 && member.seat != me.seat)
            .map(member -> side(member).map(side -> side + ": ").orElse("Against ") + member.name())
            .toList();
    List<String> facts = new ArrayList<>(List.of(ownPart(round)));
    String advice = me.seat < 0 ? "" : view(match).advice(match.state());
    if (!advice.isEmpty()) {
      facts.addAll(others);
    }
    facts.addAll(view(match).facts(match.state()));
    return new SpectatorPainter<>(room.game, view(match), match.state(), scene())
        .draw(
            room.contest.title(),
            facts,
            "",
            canvas ->
                Bars.footer(
                    canvas,
                    keys,
                    advice.isEmpty() ? String.join("  ", others) : advice,
                    "{back} leave  {help} help",
                    session.notice()));
  }

  private String ownPart(Round<S> round) {
    if (me.seat < 0) {
      return "You join the next round";
    }
    if (round.isOut(me.seat)) {
      return "You are out";
    }
    if (round.match.status() instanceof Status.Waiting waiting) {
      return waiting.seat() == me.seat
          ? "Your turn" + side(me).map(side -> ", as " + side).orElse("")
          : "Their turn";
    }
    return side(me).map(side -> "You are " + side).orElse("");
  }

  private Optional<String> side(Member member) {
    return Optional.of(room.contest.sides().apply(member.seat)).filter(side -> !side.isEmpty());
  }

  private Matrix drawTable(Size size) {
    Canvas canvas = new Canvas(size);
    Bars.bar(
        canvas,
        room.contest.title(),
        List.of((room.isPrivate ? "Private room " : "Open room ") + room.code),
        "");
    int y = Math.max(2, (size.height() - room.seats() - 7) / 2);
    canvas.centred(
        y,
        room.news().isEmpty() ? "Friends can join with the code " + room.code : room.news(),
        Role.ACCENT);
    canvas.centred(y + 2, row("Player", "Wins", "Points", ""), Role.DIM);
    List<Member> ranked =
        room.members().stream()
            .sorted(
                Comparator.<Member>comparingInt(member -> -member.wins)
                    .thenComparingLong(member -> -member.points))
            .toList();
    for (int i = 0; i < room.seats(); i++) {
      Member member = i < ranked.size() ? ranked.get(i) : null;
      String line =
          member == null
              ? row(room.contest.botsFill() ? "(a bot)" : "(free)", "", "", "")
              : row(
                  member.player.name(),
                  Integer.toString(member.wins),
                  Long.toString(member.points),
                  member.away ? "away" : member.ready ? "ready" : "");
      canvas.centred(
          y + 3 + i,
          line,
          member == null ? Role.DIM : member.equals(me) ? Role.SELECTED : Role.TEXT);
    }
    OptionalLong seconds = room.secondsToStart();
    canvas.centred(
        y + 4 + room.seats(),
        !room.hasEnoughPeople()
            ? "Waiting for an opponent"
            : seconds.isPresent()
                ? "Next round in " + seconds.getAsLong()
                : "Starts when everyone is ready",
        Role.TEXT);
    Bars.footer(
        canvas,
        keys,
        "{choose} ready" + (room.contest.mostSeats() > 2 ? "  {left}{right} seats" : ""),
        "{back} leave  {help} help",
        session.notice());
    return canvas.toMatrix();
  }

  private static String row(String name, String wins, String points, String state) {
    return String.format(
        Locale.ROOT,
        " %s %5s %7s  %-5s ",
        Columns.padEnd(Columns.truncate(name, 24), 24),
        wins,
        points,
        state);
  }

  @Override
  public void handle(Input given) {
    Input input =
        given instanceof Input.Key key
            ? keys.resolve(key)
            : given instanceof Input.Mouse mouse ? Bars.inside(mouse) : given;
    String action = input instanceof Input.Key key ? key.action() : "";
    if (action.equals("quit")) {
      session.pop();
    } else if (action.equals("back")) {
      session.toMenu();
    } else if (action.equals("help")) {
      session.push(HelpScreen.forGame(session, room.game, keys));
    } else if (room.round().isPresent()) {
      play(room.round().get().match, input);
    } else if (action.equals("choose")
        || (input instanceof Input.Mouse mouse && mouse.gesture() == Input.Gesture.PRESS)) {
      room.ready(me);
    } else {
      Direction.named(action)
          .filter(way -> way.dy() == 0)
          .ifPresent(way -> room.changeSeats(way.dx()));
    }
  }

  private void play(Match<S> round, Input input) {
    if (me.seat >= 0 && !(round.status() instanceof Status.Over)) {
      Reaction<S> reaction = view(round).react(round.state(), scene(), input);
      view = reaction.view();
      // Whatever seat the view names, a member moves only from their own.
      reaction
          .move()
          .ifPresent(move -> round.submit(new Move(me.seat, move.text()), session::tell));
    }
  }

  @Override
  public void closed() {
    redrawTimer.cancel();
    if (session.wasDropped()) {
      room.keepPlace(me);
    } else {
      room.leave(me);
    }
  }

  @Override
  public PageState pageState() {
    return keys.pageState("join " + room.code);
  }
}
