// A Battlesnake with no libraries. Change choose().
const http = require("node:http");

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

// Heads for the nearest food, by a step that hits no wall and no body.
function choose({ board, you }) {
  const bodies = board.snakes.flatMap((snake) => snake.body.slice(0, -1));
  const far = board.width + board.height;
  function cost(move) {
    const [x, y] = [you.head.x + STEPS[move][0], you.head.y + STEPS[move][1]];
    const inside = x >= 0 && y >= 0 && x < board.width && y < board.height;
    const safe = inside && !bodies.some((cell) => cell.x === x && cell.y === y);
    return safe ? Math.min(far, ...board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y))) : 2 * far;
  }
  return Object.keys(STEPS).sort((one, other) => cost(one) - cost(other))[0];
}

http.createServer((request, response) => {
  let body = "";
  request.setEncoding("utf8").on("data", (text) => { body += text; }).on("end", () => {
    const answer = request.url === "/move" ? { move: choose(JSON.parse(body)) } : { apiversion: "1", color: "#f7df1e" };
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(answer));
  });
}).listen(process.env.PORT ?? 8000, "127.0.0.1");
