package io.gridcade.store.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.gridcade.api.BadInputException;
import io.gridcade.core.text.KeyValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.regex.Matcher;

/** A player's own settings file, which the menus change a line at a time. */
public record SettingsFile(Path file) {
  /**
   * Returns the file's text, with its Unicode escapes resolved. It is empty if there is no file.
   */
  public String read() {
    TextFiles.Content content = content();
    StringBuilder text = new StringBuilder();
    for (String line : undecoded(content).lines().toList()) {
      text.append(decode(line, content)).append('\n');
    }
    return text.toString();
  }

  /** Sets one key to a value, and leaves every other byte as it is. */
  public void set(String key, String text) throws IOException {
    // Escapes read the same in whatever encoding the file has.
    write(
        key,
        text.chars()
            .mapToObj(
                each ->
                    each < 0x80
                        ? Character.toString(each)
                        : "\\u" + HexFormat.of().toHexDigits((char) each))
            .collect(joining()));
  }

  private void write(String key, String value) throws IOException {
    TextFiles.Content content = content();
    String old = undecoded(content);
    String end = old.contains("\r\n") ? "\r\n" : old.contains("\r") ? "\r" : "\n";
    StringBuilder text = new StringBuilder(old.isEmpty() ? "version = 1" + end : "");
    boolean found = false;
    for (String line : Splitter.onPattern("(?<=\n)|(?<=\r)(?!\n)").omitEmptyStrings().split(old)) {
      if (KeyValue.parse(decode(line.strip(), content))
          .filter(entry -> entry.key().equals(key))
          .isPresent()) {
        found = true;
        text.append(
            line.replaceFirst(
                "(?s)^.*?(?=[ \t]+[#;].*\\S\\S|[\r\n]|\\z)",
                Matcher.quoteReplacement(key + " = " + value)));
      } else {
        text.append(line);
      }
    }
    if (!found) {
      text.append(old.isEmpty() || old.endsWith("\n") || old.endsWith("\r") ? "" : end)
          .append(key + " = " + value + end);
    }
    Folders.createPrivate(requireNonNull(file.toAbsolutePath().getParent()));
    AtomicFiles.write(
        file,
        ((content.mark().isPresent() ? "\ufeff" : "") + text).getBytes(losslessCharset(content)));
  }

  private TextFiles.Content content() {
    try {
      return Files.exists(file)
          ? TextFiles.content(file)
          : new TextFiles.Content(Optional.empty(), new byte[0]);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  /** Latin-1 takes any bytes to text and back. */
  private static Charset losslessCharset(TextFiles.Content content) {
    return content.mark().isPresent() ? content.charset() : ISO_8859_1;
  }

  private static String undecoded(TextFiles.Content content) {
    return new String(content.bytes(), losslessCharset(content));
  }

  /**
   * Has the JDK read a line as a property's value: in UTF-8 or else Latin-1, with Unicode escapes.
   * Any other backslash is hidden from it, being a key or part of a Windows path.
   */
  private static String decode(String line, TextFiles.Content content) {
    if (CharMatcher.ascii().matchesAllOf(line) && !line.contains("\\u")) {
      return line;
    }
    String property = "line=" + line.replaceAll("\\\\(?!u\\p{XDigit}{4})", "\\\\\\\\") + "\n";
    try {
      return new PropertyResourceBundle(
              new ByteArrayInputStream(
                  property.getBytes(content.mark().isPresent() ? UTF_8 : ISO_8859_1)))
          .getString("line");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
