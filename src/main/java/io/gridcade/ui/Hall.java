package io.gridcade.ui;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.api.Size;
import io.gridcade.api.Trait;
import io.gridcade.match.Allowance;
import io.gridcade.match.Match;
import io.gridcade.match.Task;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where a server's players meet: its rooms, and the games that can be watched. It belongs to the
 * loop's thread.
 */
public final class Hall {
  /** Without vowels, so that no code is a word, and without look-alikes. */
  private static final String CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ";

  private static final int CODE_LENGTH = 5;

  private final Rules rules;
  private final Optional<Noticeboard> noticeboard;
  private final Map<String, Room<?>> rooms = new LinkedHashMap<>();
  private final Map<Integer, Exhibit> exhibits = new LinkedHashMap<>();
  private final SecureRandom random = new SecureRandom();
  private int exhibitsMade;
  private int slowGames;

  /**
   * What a server allows each game.
   *
   * @param window the largest that is drawn, which also bounds the board
   * @param slowGames how many games such as Life may run at once
   */
  public record Rules(Allowance allowance, Size window, int slowGames) {}

  /** Lines of text that change, such as a leaderboard. */
  public record Noticeboard(String title, Supplier<List<String>> lines) {}

  /** Something that can be watched. */
  interface Exhibit {
    String title();

    String players();

    /** Returns the game being played now, if there is one and its players let it be seen. */
    Optional<Match<?>> match();
  }

  public Hall(Rules rules, Optional<Noticeboard> noticeboard) {
    this.rules = rules;
    this.noticeboard = noticeboard;
  }

  public Rules rules() {
    return rules;
  }

  public Optional<Noticeboard> noticeboard() {
    return noticeboard;
  }

  /** Lists something to watch, until the task is cancelled. */
  Task exhibit(Exhibit exhibit) {
    int number = ++exhibitsMade;
    exhibits.put(number, exhibit);
    return () -> exhibits.remove(number);
  }

  Map<Integer, Exhibit> exhibits() {
    return Collections.unmodifiableMap(exhibits);
  }

  /**
   * Admits a game that one player starts, until the task is cancelled.
   *
   * @throws BadInputException if it is beyond the rules
   */
  <S> Task admit(GameProvider<S> game, S state) {
    Size needs = Chrome.around(game.view(state).minimumSize(state));
    if (!rules.window.holds(needs)) {
      throw new BadInputException(
          "that board needs a window of "
              + needs
              + ", and this server draws up to "
              + rules.window);
    }
    if (!game.traits().contains(Trait.SLOW)) {
      return Task.NONE;
    }
    if (slowGames == rules.slowGames) {
      throw new BadInputException(
          "Sorry, all "
              + slowGames
              + " places for "
              + game.title()
              + " are taken; please try again later");
    }
    slowGames++;
    return () -> slowGames--;
  }

  /** Returns an open room with a free seat, or a new private one. */
  Room<?> room(Arcade arcade, GameProvider<?> game, boolean isPrivate) {
    for (Room<?> room : rooms.values()) {
      if (!isPrivate && room.welcomes(game)) {
        return room;
      }
    }
    String code = "";
    while (code.isEmpty() || rooms.containsKey(code)) {
      code =
          random
              .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
              .mapToObj(index -> CODE_LETTERS.substring(index, index + 1))
              .collect(joining());
    }
    Room<?> room = new Room<>(arcade, this, game, code, isPrivate);
    rooms.put(code, room);
    return room;
  }

  Room<?> room(String code) {
    Room<?> room = rooms.get(Ascii.toUpperCase(code));
    if (room == null) {
      throw new BadInputException("there is no room " + BadInputException.quote(code));
    }
    return room;
  }

  void close(Room<?> room) {
    rooms.remove(room.code);
  }
}
