// The leaderboard, a team's games, or one game, by the address's fragment. Whatever came from a
// team goes into the page as a text node.

/**
 * @typedef {{team: string, points: number, wins: number, draws: number, losses: number, forfeits: number,
 *   by_round: number[], against: number[]}} Team
 * @typedef {{game: string, headline: string, rounds_played: number, teams: Team[]}} Board
 * @typedef {{id: number, round: number, teams: string[], winner: string, forfeit: boolean, reason: string}} Game
 * @typedef {{team: string, given: string, stdout: string, stderr: string, board: string, millis: number}} Turn
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const place = () => new URLSearchParams(location.hash.slice(1));
let shown = "";
let organiserKey = "";

function takeKey() {
  if (place().has("key")) {
    // Out of the address bar, which is on the projector.
    sessionStorage.setItem("key", place().get("key") ?? "");
    history.replaceState(null, "", location.pathname);
  }
  organiserKey = sessionStorage.getItem("key") ?? "";
  part("orders").hidden = !organiserKey;
}

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(content: Node | string | number, className?: string) => HTMLElement} */
const cell = (content, className = "") => make("td", { className }, typeof content === "number" ? `${content}` : content);
const head = (/** @type {string} */ content, className = "") => make("th", { className }, content);
/** @type {(text: string, name: string, value: string | number) => HTMLElement} */
const link = (text, name, value) => make("a", { href: `#${new URLSearchParams({ [name]: `${value}` })}` }, text);
/** @type {(heads: Node[], rows: Node[][]) => HTMLElement} */
const table = (heads, rows) => make("table", {}, ...[heads, ...rows].map((cells) => make("tr", {}, ...cells)));
const code = (/** @type {string} */ text, className = "") => cell(make("pre", {}, text), `text ${className}`);
const load = async (/** @type {string} */ path) => (await fetch(path)).json();

/** @param {string} name */
async function order(name, team = "") {
  const path = `dojo/${name}?${new URLSearchParams({ team })}`;
  const reply = await fetch(path, { method: "POST", headers: { "Organiser-Key": organiserKey } });
  part("answer").textContent = await reply.text();
  await refresh();
}

/** @param {string} team */
function removal(team) {
  const onclick = () => confirm(`Remove ${team}?`) && order("remove", team);
  return organiserKey && !team.startsWith("house:") ? make("button", { onclick }, "Remove") : "";
}

/** @param {Board} board */
function leaderboard({ teams, rounds_played: rounds }) {
  if (teams.length === 0) {
    return [make("p", {}, "No team has uploaded a bot yet.")];
  }
  const first = (/** @type {number} */ index) => (index === 0 ? "apart" : "");
  const heads = [
    head(""), head("Team", "text"),
    ...["Points", "Won", "Drawn", "Lost", "Forfeits"].map((name) => head(name)),
    ...Array.from({ length: rounds }, (_, index) => head(`Round ${index + 1}`, first(index))),
    ...teams.map(({ team }, index) => head(`v ${team.replace("house:", "").slice(0, 3)}`, first(index))),
    head(""),
  ];
  return [table(heads, teams.map((team, row) => [
    cell(1 + teams.findIndex(({ points }) => points === team.points)),
    cell(link(team.team, "team", team.team), "text"), cell(team.points, "points"),
    cell(team.wins), cell(team.draws), cell(team.losses), cell(team.forfeits, team.forfeits ? "bad" : ""),
    ...team.by_round.map((points, index) => cell(points, first(index))),
    ...team.against.map((points, index) => cell(index === row ? "–" : points, first(index))),
    cell(removal(team.team)),
  ]))];
}

/** @param {{games: Game[]}} list @param {string | null} team */
function games(list, team) {
  const isOwnForfeit = (/** @type {Game} */ game) => game.forfeit && game.winner !== team;
  const heads = ["Round", "First v second", "Winner", "How it ended"].map((name) => head(name, "text"));
  return [table(heads, list.games.map((game) => [
    cell(game.round, "text"), cell(link(game.teams.join(" v "), "game", game.id), "text"),
    cell(game.winner, "text"), cell(game.reason, isOwnForfeit(game) ? "text bad" : "text"),
  ]))];
}

/** @param {Game & {turns: Turn[]}} game */
function moves(game) {
  const heads = ["Team", "Given", "Printed", "Standard error", "Board", "ms"].map((name) => head(name, "text"));
  const rows = game.turns.map((turn) => [
    cell(turn.team, "text"), code(turn.given), code(turn.stdout), code(turn.stderr, "bad"),
    code(turn.board), cell(turn.millis, "text"),
  ]);
  return [make("h2", {}, game.teams.join(" v ")), make("p", {}, game.reason), table(heads, rows)];
}

async function refresh() {
  /** @type {Board} */
  const board = await load("dojo.json");
  part("game").textContent = board.game;
  part("headline").textContent = board.headline;
  const now = JSON.stringify([location.hash, board.teams, organiserKey]);
  if (now !== shown) {
    const at = place();
    part("main").replaceChildren(...(
      at.has("game") ? moves(await load(`dojo/game.json?id=${Number(at.get("game"))}`))
        : at.has("team") ? games(await load(`dojo/games.json?${at}`), at.get("team"))
          : leaderboard(board)));
    shown = now;
  }
}

function poll() {
  takeKey();
  refresh().catch(() => { part("headline").textContent = "No answer from the server"; });
}

for (const name of ["round", "pause", "resume"]) {
  part(name).onclick = () => order(name);
}
addEventListener("hashchange", poll);
setInterval(poll, 500);
poll();
