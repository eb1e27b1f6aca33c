package io.gridcade.dojo.bots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.gridcade.api.BadInputException;
import io.gridcade.core.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * A team's bot, checked and held in memory. Only plain files under plain names are ever written.
 */
public final class BotFiles {
  public static final int MOST_ZIP_BYTES = 8 << 20;

  private static final int MOST_BYTES = 32 << 20;
  private static final int MOST_ENTRIES = 1000;
  private static final String HOW =
      "zip one folder, named after your team, with a program called move in it";

  private final String folder;
  private final String team;
  private final Map<String, byte[]> files;

  private BotFiles(String folder, Map<String, byte[]> files) {
    this.folder = folder;
    this.team = teamName(folder);
    String similar =
        files.keySet().stream()
            .filter(name -> name.matches("(?i)(.*/)?move(\\..*)?"))
            .findFirst()
            .map(
                name ->
                    "; make "
                        + BadInputException.quote(team + "/" + name)
                        + " into "
                        + team
                        + "/move")
            .orElse("");
    require(
        files.containsKey("move"), "there is no file called move in the folder " + team + similar);
    this.files = files;
  }

  private static String teamName(String folder) {
    try {
      return Names.check(folder);
    } catch (BadInputException e) {
      throw new BadInputException(
          BadInputException.quote(folder)
              + " cannot be a team's name; rename the folder: "
              + e.getMessage(),
          e);
    }
  }

  /** Returns the team's name in its standard spelling. */
  public String team() {
    return team;
  }

  /** Returns the team's name as it was written. */
  public String folderName() {
    return folder;
  }

  /**
   * Reads an upload.
   *
   * @throws BadInputException saying what to change
   */
  public static BotFiles ofZip(byte[] zip) {
    require(
        zip.length <= MOST_ZIP_BYTES,
        "the zip is over " + (MOST_ZIP_BYTES >> 20) + " MB; leave out what the bot does not need");
    require(isZip(zip), "that is not a zip; send it raw, as with curl --data-binary @team.zip");
    Map<String, byte[]> files = new TreeMap<>();
    Map<String, String> links = new TreeMap<>();
    try (ZipFile archive =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(zip)).get()) {
      List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
      require(entries.size() <= MOST_ENTRIES, "the zip has more than " + MOST_ENTRIES + " entries");
      int room = MOST_BYTES;
      for (ZipArchiveEntry entry : entries) {
        String given = entry.getName().replace('\\', '/');
        String name = inside(given);
        if (given.endsWith("/")
            || name.matches("(.*/)?(__MACOSX/.*|\\.DS_Store|\\._[^/]*|Thumbs\\.db)")) {
          continue;
        }
        require(
            archive.canReadEntryData(entry)
                && (entry.getMethod() == ZipEntry.STORED || entry.getMethod() == ZipEntry.DEFLATED),
            "the zip is encrypted, or packed in an unusual way; make a plain one");
        byte[] bytes;
        try (InputStream in = archive.getInputStream(entry)) {
          bytes = in.readNBytes(room + 1);
        }
        room -= bytes.length;
        require(room >= 0, "the zip unpacks to more than " + (MOST_BYTES >> 20) + " MB");
        if (entry.isUnixSymlink()) {
          links.put(name, new String(bytes, UTF_8));
        } else {
          files.put(name, bytes);
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException("the zip is damaged or cut short; make it again", e);
    }
    links.forEach((name, target) -> files.put(name, linked(files, name, target)));
    return inOneFolder(files);
  }

  private static boolean isZip(byte[] bytes) {
    return bytes.length > 1 && bytes[0] == 'P' && bytes[1] == 'K';
  }

  /** A link becomes a copy, so that nothing on disk can lead out of the folder. */
  private static byte[] linked(Map<String, byte[]> files, String name, String target) {
    byte[] bytes =
        target.startsWith("/")
            ? null
            : files.get(com.google.common.io.Files.simplifyPath(name + "/../" + target));
    if (bytes == null) {
      throw new BadInputException(
          "the link "
              + BadInputException.quote(name)
              + " leads to no file in the folder; zip the file itself");
    }
    return bytes;
  }

  private static String inside(String path) {
    List<String> parts =
        Splitter.on('/')
            .omitEmptyStrings()
            .splitToStream(path)
            .filter(part -> !part.equals("."))
            .toList();
    require(
        !path.startsWith("/")
            && !parts.contains("..")
            && CharMatcher.javaIsoControl().matchesNoneOf(path)
            && path.length() < 250,
        "the path " + BadInputException.quote(path) + " is not inside the folder; " + HOW);
    return String.join("/", parts);
  }

  private static BotFiles inOneFolder(Map<String, byte[]> files) {
    Set<String> tops =
        files.keySet().stream()
            .map(name -> name.substring(0, name.indexOf('/') + 1))
            .collect(Collectors.toSet());
    require(
        tops.size() == 1 && !tops.contains(""),
        (tops.isEmpty()
                ? "the zip is empty"
                : tops.contains("")
                    ? "the zip has files outside any folder"
                    : "the zip has " + tops.size() + " folders")
            + "; "
            + HOW);
    require(
        files.values().stream().mapToLong(bytes -> bytes.length).sum() <= MOST_BYTES,
        "the bot is more than " + (MOST_BYTES >> 20) + " MB");
    String top = tops.iterator().next();
    Map<String, byte[]> relative = new TreeMap<>();
    files.forEach((name, bytes) -> relative.put(name.substring(top.length()), bytes));
    for (String name : relative.keySet()) {
      require(
          relative.keySet().stream().noneMatch(other -> other.startsWith(name + "/")),
          BadInputException.quote(name) + " is both a file and a folder");
    }
    return new BotFiles(top.substring(0, top.length() - 1), relative);
  }

  /** Reads a zip or a folder on this machine. */
  public static BotFiles of(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      try (InputStream in = Files.newInputStream(path)) {
        byte[] bytes = in.readNBytes(MOST_ZIP_BYTES + 1);
        require(isZip(bytes), "name the folder that has move in it, or a zip of that folder");
        return ofZip(bytes);
      }
    }
    Path folder = path.toRealPath();
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(folder)) {
      List<Path> found = walk.filter(Files::isRegularFile).limit(MOST_ENTRIES + 1).toList();
      require(
          found.size() <= MOST_ENTRIES
              && found.stream().mapToLong(file -> file.toFile().length()).sum() <= MOST_BYTES,
          "a bot may have " + MOST_ENTRIES + " files and " + (MOST_BYTES >> 20) + " MB");
      for (Path file : found) {
        files.put(folder.relativize(file).toString(), Files.readAllBytes(file));
      }
    }
    return new BotFiles(String.valueOf(folder.getFileName()), files);
  }

  /** Writes the bot into a new folder. Zips lose the run bit, so every file gets it. */
  public void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(requireNonNull(path.getParent()));
      String text =
          new String(file.getValue(), ISO_8859_1).replaceFirst("^\u00ef\u00bb\u00bf#!", "#!");
      boolean isWindowsScript =
          text.startsWith("#!") && text.substring(0, text.indexOf('\n') + 1).endsWith("\r\n");
      Files.writeString(path, isWindowsScript ? text.replace("\r\n", "\n") : text, ISO_8859_1);
    }
    try (Stream<Path> walk = Files.walk(folder)) {
      for (Path path : walk.toList()) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(otherwise);
    }
  }
}
