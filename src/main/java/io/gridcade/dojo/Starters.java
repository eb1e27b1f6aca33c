package io.gridcade.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.gridcade.api.BadInputException;
import io.gridcade.core.resources.Bundled;
import io.gridcade.dojo.bots.BotServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The bots that a team can start from, as zips. */
public final class Starters {
  private static final int RUNNABLE_FILE = 0100755;
  private static final ImmutableMap<String, List<String>> TURNS =
      ImmutableMap.of(
          "shell",
          List.of("move"),
          "python",
          List.of("move"),
          "javascript",
          List.of("move"),
          "java",
          List.of("move", "Move.java"));

  private static final ImmutableMap<String, List<String>> SERVERS =
      ImmutableMap.of(
          "python",
          List.of("start"),
          "javascript",
          List.of("start", "bot.js"),
          "java",
          List.of("start", "Bot.java"));

  private Starters() {}

  /** Returns the languages that a game has starters in. A plug-in has none. */
  public static ImmutableSet<String> languages(String game) {
    return files(game).keySet();
  }

  private static ImmutableMap<String, List<String>> files(String game) {
    return switch (game) {
      case "tictactoe", "rps" -> TURNS;
      case "battlesnake" -> SERVERS;
      default -> ImmutableMap.of();
    };
  }

  /** Returns a zip of one folder, which is named after a team. */
  public static byte[] zip(String game, String language, String team) throws IOException {
    List<String> files = files(game).get(language);
    if (files == null) {
      throw new BadInputException("there is no starter in " + BadInputException.quote(language));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (String file : files) {
        ZipArchiveEntry entry = new ZipArchiveEntry(team + "/" + file);
        entry.setUnixMode(RUNNABLE_FILE);
        zip.putArchiveEntry(entry);
        zip.write(
            Bundled.text(
                    "/examples/"
                        + (files.contains(BotServer.PROGRAM) ? "battlesnake/" : "bots/")
                        + language
                        + "/"
                        + file)
                .getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }
}
