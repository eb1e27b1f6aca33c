package io.gridcade.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import io.gridcade.core.text.Names;
import io.gridcade.core.text.Printable;
import io.gridcade.dojo.bots.BotFiles;
import io.gridcade.dojo.standings.DojoDatabase;
import io.gridcade.dojo.standings.GameReport;
import io.gridcade.store.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes teams' uploads, and keeps every one. Any thread may use it. */
public final class Teams {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int MOST_TEAMS = 50;
  private static final long MOST_STORED_BYTES = 2L << 30;

  private final DojoDatabase database;
  private final Path uploads;
  private final Tournament<?> tournament;
  private final Optional<String> joinCode;
  private final Runnable onChange;

  /** An upload that is refused for want of a code or key. */
  public static final class NotAllowed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotAllowed(String message) {
      super(message);
    }
  }

  Teams(
      DojoDatabase database,
      Path uploads,
      Tournament<?> tournament,
      boolean openUploads,
      Runnable onChange) {
    this.database = database;
    this.uploads = uploads;
    this.tournament = tournament;
    this.joinCode =
        openUploads ? Optional.empty() : Optional.of(database.fact("join-code", newSecret(5)));
    this.onChange = onChange;
  }

  static String newSecret(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** Throws {@link NotAllowed} unless a header holds a secret. */
  static void demand(String secret, String given, String otherwise) {
    if (!MessageDigest.isEqual(
        secret.getBytes(UTF_8), Ascii.toLowerCase(given.strip()).getBytes(UTF_8))) {
      throw new NotAllowed(otherwise + (given.isBlank() ? "" : "; the one sent is wrong"));
    }
  }

  /** Returns the code that an upload needs, unless uploads are open. */
  public Optional<String> joinCode() {
    return joinCode;
  }

  /** Throws {@link NotAllowed} unless a code lets an upload in. */
  public void checkCode(String code) {
    joinCode.ifPresent(
        secret ->
            demand(secret, code, "this dojo needs its join code: send it as the header Join-Code"));
  }

  /**
   * Takes an upload that has passed {@link #checkCode}, tries it once, and returns the reply.
   *
   * @throws BadInputException saying what to change; the team's earlier bot stays
   */
  public List<String> upload(byte[] zip, String key) {
    BotFiles files = BotFiles.ofZip(zip);
    List<String> reply = new ArrayList<>();
    DojoDatabase.Team team = accept(files, zip, key, reply);
    onChange.run();
    GameReport trial = tournament.play(entrant(team), Tournament.Entrant.HOUSE_BOTS.get(0));
    reply.add(
        "Trial against "
            + trial.teams().get(1)
            + ": "
            + (trial.winner() == 0 ? "won" : trial.winner() == GameReport.DRAW ? "drawn" : "lost")
            + ". "
            + trial.reason());
    if (trial.isForfeit()) {
      GameReport.Turn turn = trial.turns().get(trial.turns().size() - 1);
      reply.add("Given: " + turn.given());
      turn.printed().lines().forEach(line -> reply.add("Printed: " + line));
      turn.complained().lines().forEach(line -> reply.add("Standard error: " + line));
    }
    return reply.stream().map(Printable::line).toList();
  }

  private synchronized DojoDatabase.Team accept(
      BotFiles files, byte[] zip, String key, List<String> reply) {
    Optional<DojoDatabase.Team> known = find(files.folderName());
    if (known.filter(DojoDatabase.Team::removed).isPresent()) {
      throw new NotAllowed("the organiser has removed the team " + files.team());
    }
    if (known.isPresent() && joinCode.isPresent()) {
      demand(
          known.get().key(),
          key,
          "the team "
              + files.team()
              + " exists: send its key as the header Team-Key, or choose another name");
    }
    if (known.isEmpty() && entrants().size() >= MOST_TEAMS) {
      throw new BadInputException("this dojo has its " + MOST_TEAMS + " teams");
    }
    try {
      if (storedBytes() > MOST_STORED_BYTES) {
        throw new BadInputException("this dojo has no room for more uploads");
      }
      String folder = Instant.now().toEpochMilli() + "-" + newSecret(2);
      files.writeTo(uploads.resolve(folder));
      Files.write(uploads.resolve(folder + ".zip"), zip);
      DojoDatabase.Team team =
          new DojoDatabase.Team(
              known.map(DojoDatabase.Team::name).orElse(files.team()),
              known.map(DojoDatabase.Team::key).orElse(newSecret(12)),
              folder,
              false);
      database.put(team);
      reply.add(team.name());
      if (known.isEmpty() && joinCode.isPresent()) {
        reply.add("Team-Key: " + team.key());
      }
      return team;
    } catch (IOException e) {
      throw new BadInputException("the upload could not be stored: " + TextFiles.reason(e), e);
    } catch (InvalidPathException e) {
      throw new BadInputException("a file's name cannot be stored here; use plain ASCII names", e);
    }
  }

  private long storedBytes() throws IOException {
    try (Stream<Path> all = Files.walk(Files.createDirectories(uploads))) {
      return all.mapToLong(file -> file.toFile().length()).sum();
    }
  }

  synchronized void remove(String name) {
    DojoDatabase.Team team =
        find(name)
            .orElseThrow(
                () -> new BadInputException("there is no team " + BadInputException.quote(name)));
    database.put(new DojoDatabase.Team(team.name(), team.key(), team.folder(), true));
  }

  List<Tournament.Entrant> entrants() {
    return database.teams().stream().filter(team -> !team.removed()).map(this::entrant).toList();
  }

  /**
   * Teams stored before names were normalised may differ only in spelling, so that counts first.
   */
  private Optional<DojoDatabase.Team> find(String name) {
    List<DojoDatabase.Team> teams = database.teams();
    return Stream.concat(
            teams.stream().filter(team -> Ascii.equalsIgnoreCase(team.name(), name)),
            teams.stream().filter(team -> Names.fold(team.name()).equals(Names.fold(name))))
        .findFirst();
  }

  private Tournament.Entrant entrant(DojoDatabase.Team team) {
    return new Tournament.Entrant(team.name(), Optional.of(uploads.resolve(team.folder())));
  }
}
