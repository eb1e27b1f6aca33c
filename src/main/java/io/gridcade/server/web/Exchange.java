package io.gridcade.server.web;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.net.PercentEscaper;
import io.gridcade.core.text.Json;
import io.gridcade.core.text.Printable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** One request, and the way to answer it. */
record Exchange(Request request, Response response, Callback callback) {

  String header(String name) {
    return Strings.nullToEmpty(request.getHeaders().get(name));
  }

  String query(String name) {
    return Strings.nullToEmpty(Request.extractQueryParameters(request).getValue(name));
  }

  byte[] body(int most) throws IOException {
    return Content.Source.asInputStream(request).readNBytes(most);
  }

  void text(int status, List<String> lines) {
    send(
        status,
        "text/plain",
        lines.stream().map(line -> Printable.line(line) + "\n").collect(joining()));
  }

  void json(Object value) {
    send(200, "application/json", Json.of(value) + "\n");
  }

  /** Sends a file for the browser to save. */
  void download(String name, String type, byte[] bytes) {
    response
        .getHeaders()
        .put("Content-Type", type)
        .put(
            "Content-Disposition",
            "attachment; filename*=UTF-8''" + new PercentEscaper("-_.", false).escape(name));
    response.write(true, ByteBuffer.wrap(bytes), callback);
  }

  private void send(int status, String type, String body) {
    response.setStatus(status);
    response.getHeaders().put("Content-Type", type + "; charset=utf-8");
    Content.Sink.write(response, true, body, callback);
  }
}
