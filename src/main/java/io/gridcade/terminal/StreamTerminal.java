package io.gridcade.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** A Lanterna terminal that only writes, and hands over all it has written at each flush. */
public final class StreamTerminal extends ANSITerminal {
  private final ByteArrayOutputStream buffer;
  private final Consumer<byte[]> sink;

  StreamTerminal(Consumer<byte[]> sink) {
    this(new ByteArrayOutputStream(), sink);
  }

  private StreamTerminal(ByteArrayOutputStream buffer, Consumer<byte[]> sink) {
    super(InputStream.nullInputStream(), buffer, UTF_8);
    this.buffer = buffer;
    this.sink = sink;
  }

  /** Lanterna's colours bring in the JDK's locales, which take a tenth of a first frame's time. */
  public static void warmUp() {
    try {
      StreamTerminal nowhere = new StreamTerminal(bytes -> {});
      nowhere.setForegroundColor(TextColor.ANSI.DEFAULT);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  // Lanterna's own encoding adds a NUL after a two-byte character.
  @Override
  public void putCharacter(char glyph) {
    if (glyph < 0x80) {
      buffer.write(glyph);
    } else {
      putString(String.valueOf(glyph));
    }
  }

  @Override
  public void putString(String text) {
    buffer.writeBytes(text.getBytes(UTF_8));
  }

  @Override
  public void flush() {
    if (buffer.size() > 0) {
      byte[] bytes = buffer.toByteArray();
      buffer.reset();
      sink.accept(bytes);
    }
  }
}
