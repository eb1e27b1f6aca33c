package io.gridcade.server.web;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.gridcade.api.Input;
import io.gridcade.api.Matrix;
import io.gridcade.api.Size;
import io.gridcade.arcade.display.ColourDepth;
import io.gridcade.arcade.display.Display;
import io.gridcade.arcade.display.Exit;
import io.gridcade.arcade.display.PageState;
import io.gridcade.arcade.display.Theme;
import io.gridcade.core.text.Json;
import io.gridcade.server.lobby.Connection;
import io.gridcade.server.lobby.Credentials;
import io.gridcade.server.lobby.Lobby;
import io.gridcade.server.lobby.Transport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/**
 * One browser's socket. It is public only because Jetty calls it by reflection. The page sends
 * {@code key NAME}, {@code mouse GESTURE X Y}, {@code paste TEXT} and {@code size WxH}.
 */
public final class WebTransport
    implements org.eclipse.jetty.websocket.api.Session.Listener.AutoDemanding, Transport, Display {
  private static final Duration LAST_WORDS = Duration.ofSeconds(5);
  private static final int LONGEST_KEY = 12;

  private final Lobby lobby;
  private final Credentials credentials;
  private final List<String> command;
  private final Size firstSize;
  private final FrameEncoder encoder = new FrameEncoder();
  private final List<String> printed = new ArrayList<>();
  private volatile @Nullable Connection connection;
  private org.eclipse.jetty.websocket.api.@Nullable Session socket;
  private boolean sending;
  private boolean frameWaits;

  WebTransport(Lobby lobby, Credentials credentials, List<String> command, String size) {
    this.lobby = lobby;
    this.credentials = credentials;
    this.command = command;
    this.firstSize = size(size).orElse(new Size(80, 24));
  }

  private static Optional<Size> size(String text) {
    return text.matches("[1-9]\\d{0,5}x[1-9]\\d{0,5}")
        ? Optional.of(Size.parse(text))
        : Optional.empty();
  }

  @Override
  public void onWebSocketOpen(org.eclipse.jetty.websocket.api.Session opened) {
    lobby
        .loop()
        .execute(
            () -> {
              socket = opened;
              connection = lobby.enter(credentials, command, firstSize, this);
            });
  }

  @Override
  public void onWebSocketText(String message) {
    Connection known = connection;
    // A message costs more than its bytes, or empty ones would be free.
    if (known == null || known.allows(message.length() + Long.SIZE)) {
      onLoop(current -> take(current, message));
    }
  }

  private static void take(Connection connection, String message) {
    String rest = message.substring(message.indexOf(' ') + 1);
    if (message.startsWith("key ") && rest.length() <= LONGEST_KEY) {
      connection.input(Input.Key.named(rest));
    } else if (message.startsWith("paste ")) {
      connection.input(new Input.Paste(rest));
    } else if (message.startsWith("size ")) {
      size(rest).ifPresent(connection::resize);
    } else if (message.matches(
        "mouse (PRESS|DRAG|RELEASE|WHEEL_UP|WHEEL_DOWN) \\d{1,4} \\d{1,4}")) {
      List<String> words = Splitter.on(' ').splitToList(rest);
      connection.input(
          new Input.Mouse(
              Input.Gesture.valueOf(words.get(0)),
              Integer.parseInt(words.get(1)),
              Integer.parseInt(words.get(2))));
    }
  }

  @Override
  public void onWebSocketClose(int status, String reason, Callback done) {
    onLoop(current -> current.end(Exit.QUIET));
    done.succeed();
  }

  @Override
  public void onWebSocketError(Throwable cause) {
    onLoop(current -> current.end(Exit.QUIET));
  }

  private void onLoop(Consumer<Connection> action) {
    lobby.loop().execute(() -> Optional.ofNullable(connection).ifPresent(action));
  }

  @Override
  public boolean hasScreen() {
    return true;
  }

  @Override
  public Display display(boolean asciiOnly) {
    return this;
  }

  @Override
  public void print(String text) {
    printed.add(text);
  }

  @Override
  public void end(Exit exit) {
    close(exit);
  }

  @Override
  public ColourDepth depth() {
    return ColourDepth.TRUE;
  }

  @Override
  public boolean hasUnicode() {
    return true;
  }

  @Override
  public boolean isReady() {
    frameWaits = sending;
    return !sending;
  }

  @Override
  public void show(Matrix frame, Theme theme) {
    sending = true;
    Runnable sent =
        () ->
            onLoop(
                current -> {
                  sending = false;
                  if (frameWaits) {
                    current.redraw();
                  }
                });
    requireNonNull(socket)
        .sendText(encoder.encode(frame, theme), Callback.from(sent, failure -> {}));
  }

  @Override
  public void arrive(Supplier<PageState> where) {
    PageState pageState = where.get();
    requireNonNull(socket)
        .sendText(
            Json.of(
                ImmutableMap.of(
                    "link",
                    pageState.link(),
                    "buttons",
                    pageState.buttons().entrySet().stream()
                        .map(button -> List.of(button.getKey(), button.getValue()))
                        .toList())),
            Callback.NOOP);
  }

  @Override
  public void invalidate() {
    encoder.invalidate();
  }

  @Override
  public void close(Exit exit) {
    var open = requireNonNull(socket);
    printed.add(exit.message());
    Runnable hangUp = () -> open.close(StatusCode.NORMAL, "", Callback.NOOP);
    open.sendText(
        Json.of(ImmutableMap.of("farewell", String.join("\n", printed).strip())),
        Callback.from(hangUp, failure -> {}));
    lobby.loop().after(LAST_WORDS, open::disconnect);
  }
}
