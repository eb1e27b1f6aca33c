import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A Battlesnake with no libraries. Change choose(). */
final class Bot {
  private static final Map<String, Cell> STEPS =
      Map.of(
          "up",
          new Cell(0, 1),
          "down",
          new Cell(0, -1),
          "left",
          new Cell(-1, 0),
          "right",
          new Cell(1, 0));
  private static final Pattern TOKEN =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[{}\\[\\]]|[^\\s,:{}\\[\\]]+");

  private Bot() {}

  /** Heads for the nearest food, by a step that hits no wall and no body. */
  static String choose(Json request) {
    Json board = request.get("board");
    Cell head = request.get("you").get("head").cell();
    return STEPS.keySet().stream()
        .sorted()
        .min(Comparator.comparingInt(move -> cost(board, head.plus(STEPS.get(move)))))
        .orElseThrow();
  }

  private static int cost(Json board, Cell cell) {
    boolean safe =
        cell.x >= 0
            && cell.y >= 0
            && cell.x < board.get("width").number()
            && cell.y < board.get("height").number();
    for (Json snake : board.get("snakes").items) {
      List<Json> body = snake.get("body").items;
      safe &= body.subList(0, body.size() - 1).stream().noneMatch(part -> part.cell().equals(cell));
    }
    return !safe
        ? Integer.MAX_VALUE
        : board.get("food").items.stream()
            .mapToInt(food -> food.cell().distance(cell))
            .min()
            .orElse(0);
  }

  public static void main(String[] arguments) throws IOException {
    int port = Integer.parseInt(System.getenv().getOrDefault("PORT", "8000"));
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
    server.createContext(
        "/", exchange -> answer(exchange, "{\"apiversion\":\"1\",\"color\":\"#e76f00\"}"));
    server.createContext(
        "/move",
        exchange -> {
          String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          Deque<String> tokens =
              new ArrayDeque<>(TOKEN.matcher(body).results().map(MatchResult::group).toList());
          answer(exchange, "{\"move\":\"" + choose(Json.read(tokens)) + "\"}");
        });
    server.start();
  }

  private static void answer(HttpExchange exchange, String json) throws IOException {
    try (exchange) {
      byte[] bytes = json.getBytes(UTF_8);
      exchange.getResponseHeaders().add("Content-Type", "application/json");
      exchange.sendResponseHeaders(200, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }

  record Cell(int x, int y) {
    Cell plus(Cell step) {
      return new Cell(x + step.x, y + step.y);
    }

    int distance(Cell other) {
      return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
  }

  /** Just enough JSON: an object has fields, an array items, and anything else its text. */
  record Json(String text, Map<String, Json> fields, List<Json> items) {
    static Json read(Deque<String> tokens) {
      String token = tokens.pop();
      Json json =
          new Json(
              token.startsWith("\"") ? token.substring(1, token.length() - 1) : token,
              new HashMap<>(),
              new ArrayList<>());
      if (token.equals("{") || token.equals("[")) {
        while (!tokens.element().equals("}") && !tokens.element().equals("]")) {
          if (token.equals("{")) {
            json.fields.put(read(tokens).text, read(tokens));
          } else {
            json.items.add(read(tokens));
          }
        }
        tokens.pop();
      }
      return json;
    }

    Json get(String name) {
      return fields.get(name);
    }

    int number() {
      return Integer.parseInt(text);
    }

    Cell cell() {
      return new Cell(get("x").number(), get("y").number());
    }
  }
}
