package io.gridcade.arcade.rooms;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import io.gridcade.api.GameProvider;
import io.gridcade.arcade.play.Arcade;
import io.gridcade.core.loop.Task;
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
public final class RoomRegistry {
  /** Without vowels, so that no code is a word, and without look-alikes. */
  private static final String CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ";

  private static final int CODE_LENGTH = 5;

  private final Optional<Noticeboard> noticeboard;
  private final Map<String, Room<?>> rooms = new LinkedHashMap<>();
  private final Map<Integer, LiveGame> liveGames = new LinkedHashMap<>();
  private final SecureRandom random = new SecureRandom();
  private int gamesListed;

  /** Lines of text that change, such as a leaderboard. */
  public record Noticeboard(String title, Supplier<List<String>> lines) {}

  public RoomRegistry(Optional<Noticeboard> noticeboard) {
    this.noticeboard = noticeboard;
  }

  public Optional<Noticeboard> noticeboard() {
    return noticeboard;
  }

  /** Lists something to watch, until the task is cancelled. */
  public Task list(LiveGame game) {
    int number = ++gamesListed;
    liveGames.put(number, game);
    return () -> liveGames.remove(number);
  }

  public Map<Integer, LiveGame> liveGames() {
    return Collections.unmodifiableMap(liveGames);
  }

  /** Returns an open room with a free seat, or a new private one. */
  public Room<?> room(Arcade arcade, GameProvider<?> game, boolean isPrivate) {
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

  public Room<?> room(String code) {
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
