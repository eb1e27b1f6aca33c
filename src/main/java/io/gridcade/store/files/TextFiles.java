package io.gridcade.store.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import io.gridcade.api.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** Reads text files however people have saved them, and writes files whole or not at all. */
public final class TextFiles {
  /** The most text that any file may hold, once unpacked. */
  public static final int MOST_BYTES = 256 << 20;

  private static final int CHUNK = 1 << 16;

  private TextFiles() {}

  /**
   * Reads a file: gzipped or not; UTF-8, UTF-16 with its mark, or else Latin-1.
   *
   * @throws BadInputException with the cause but not the name, if it cannot be read as text
   */
  public static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (IOException e) {
      throw new BadInputException(reason(e), e);
    }
  }

  /** Reads a stream as {@link #read(Path)} does a file. */
  public static String read(InputStream source) {
    try {
      java.io.PushbackInputStream in = new java.io.PushbackInputStream(source, 2);
      byte[] magic = in.readNBytes(2);
      in.unread(magic);
      return decode(readAll(startsWith(magic, 0x1f, 0x8b) ? new GZIPInputStream(in, CHUNK) : in));
    } catch (EOFException | ZipException e) {
      throw new BadInputException("the gzip data is cut short or damaged", e);
    } catch (IOException e) {
      throw new BadInputException(reason(e), e);
    }
  }

  private static byte[] readAll(InputStream in) throws IOException {
    byte[] head = in.readNBytes(CHUNK);
    if (!isUtf16(head) && com.google.common.primitives.Bytes.contains(head, (byte) 0)) {
      throw new BadInputException("line 1: this is binary data, not text");
    }
    List<byte[]> chunks = new ArrayList<>();
    for (byte[] chunk = head; chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
      if (chunks.size() == MOST_BYTES / CHUNK) {
        throw new BadInputException("it holds more than " + (MOST_BYTES >> 20) + " MB of text");
      }
      chunks.add(chunk);
    }
    return com.google.common.primitives.Bytes.concat(chunks.toArray(byte[][]::new));
  }

  private static String decode(byte[] bytes) {
    String text = new String(bytes, isUtf16(bytes) ? UTF_16 : UTF_8);
    if (text.indexOf('\ufffd') >= 0 && !isUtf16(bytes) && !text.startsWith("\ufeff")) {
      return new String(bytes, ISO_8859_1);
    }
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }

  private static boolean isUtf16(byte[] bytes) {
    return startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff);
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }

  /**
   * Writes text, gzipped if the name ends in {@code .gz}. A crash leaves the old file or the new.
   */
  public static void write(Path file, String text) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path draft =
        target.resolveSibling(
            "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    try {
      try (FileChannel channel =
          FileChannel.open(
              draft,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING)) {
        ByteBuffer bytes =
            ByteBuffer.wrap(
                Ascii.toLowerCase(file.toString()).endsWith(".gz")
                    ? gzip(text)
                    : text.getBytes(UTF_8));
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(false);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text.getBytes(UTF_8));
    }
    return packed.toByteArray();
  }

  /** Returns why a file could not be used, in plain words and without its name. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason == null ? "a file is in the way" : Ascii.toLowerCase(reason);
  }
}
