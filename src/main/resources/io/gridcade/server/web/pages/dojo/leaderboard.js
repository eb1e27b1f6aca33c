// The standings, sized to fit a projector, and the table of points against each other team.
import { liveGame } from "./live.js";
import * as organiser from "./organiser.js";
import { box, cell, coloured, head, make, shape, table, teamLink } from "./page.js";

/** @typedef {import("./page.js").Team} Team */
const LINE_HEIGHT = 1.23;
const QUIET_ZONE = 4;
const SAMPLE_PIXELS = 20;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const d = rows.flatMap((line, y) => [...line].map((module, x) => (module === " " ? "" : `M${x} ${y}h1v1h-1z`))).join("");
  return shape("svg", { class: "qr", role: "img", "aria-label": "The address as a QR code", viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, "shape-rendering": "crispEdges" },
    shape("path", { d }));
}

/** @param {import("./page.js").Board} board @param {import("./page.js").Invitation} invitation */
function sidebar(board, { address, code, qr, program }) {
  const hasServers = program === "start";
  return make("aside", { className: hasServers ? "wide" : "" }, qrCode(qr),
    make("p", {}, board.verdict ? "See the games at" : "Join at", make("br", {}), make("a", { href: board.verdict ? "#" : "#join" }, address)),
    code && !board.verdict ? make("p", {}, "with the code ", make("span", { className: "code" }, code)) : "",
    make("p", { className: "dim" }, board.verdict ? "" : board.forecast),
    hasServers ? liveGame() : "");
}

/** @param {Team} team @param {number} most */
function bar(team, most) {
  return box("bar", ...team.by_round.map((points, round) => {
    const piece = make("span", { title: `Round ${round + 1}: ${points}`, hidden: points === 0 }, make("b", {}, `${points}`));
    piece.style.width = `${100 * points / most}%`;
    return coloured(piece, round);
  }));
}

/** @param {Team} team @param {number} most @param {boolean} hasWon @param {boolean} showsForfeits */
function row(team, most, hasWon, showsForfeits) {
  const isRemovable = organiser.isPresent() && !team.team.startsWith("house:");
  return [
    cell(team.rank),
    cell(team.rise === 0 ? "" : `${team.rise > 0 ? "▲" : "▼"}${Math.abs(team.rise)}`, team.rise > 0 ? "good" : "bad"),
    cell(teamLink(team.team), hasWon ? "text winner" : "text"), cell(`${team.games_with_removed ? "*" : ""}${team.points}`, "points"),
    cell(bar(team, most), "chart"),
    ...[team.wins, team.draws, team.losses].map((count) => cell(count, "detail")),
    ...(showsForfeits ? [cell(team.forfeits || "", "detail bad")] : []), cell(isRemovable ? organiser.removal(team.team) : ""),
  ];
}

/** Chooses the largest type in which a table fits both its column and the window. @param {HTMLElement} standings @param {string} byHeight */
function fit(standings, byHeight) {
  Object.assign(standings.style, { width: "min-content", fontSize: `${SAMPLE_PIXELS}px` });
  const ems = standings.offsetWidth / SAMPLE_PIXELS;
  Object.assign(standings.style, { width: "", fontSize: `max(12px, min(${byHeight}, 98cqw / ${ems || 1}, 1.45rem))` });
}

/** @param {import("./page.js").Board} board @param {import("./page.js").Invitation} invitation */
export function leaderboard(board, invitation) {
  const { teams, verdict, winners } = board;
  const showsForfeits = teams.some((team) => team.forfeits);
  const most = Math.max(1, ...teams.map(({ points }) => points));
  const rounds = Array.from({ length: board.rounds_played }, (_, round) => coloured(make("span", {}, `${round + 1}`), round));
  const standings = table("standings", [
    head(""), head(""), head("Team", "text"), head("Points"), head(rounds.length ? box("legend", "Round", ...rounds.slice(0, 12)) : "", "text"),
    ...["Won", "Drawn", "Lost", ...(showsForfeits ? ["Forfeits"] : [])].map((name) => head(name, "detail")), head(""),
  ], teams.map((team) => row(team, most, winners.includes(team.team), showsForfeits)));
  const note = [
    teams.some((team) => team.games_with_removed) ? "* includes games with a team that has been removed." : "",
    winners.length && !winners.includes(teams[0].team) ? "House bots cannot win." : "",
  ].join(" ").trim();
  const taken = 4.6 + (organiser.isPresent() ? 2.6 : 0) + (verdict ? 2.6 : 0) + (note ? 1.5 : 0);
  requestAnimationFrame(() => fit(standings, `(100vh - ${taken}rem) / ${LINE_HEIGHT * (teams.length + 1.2)}`));
  return [
    verdict ? make("p", { className: "verdict" }, verdict) : "",
    box("projector",
      box("table", teams.length ? standings : make("p", {}, "No team has uploaded a bot yet."), box("dim", note)),
      sidebar(board, invitation)),
  ];
}

/** @param {import("./page.js").Board} board */
export function headToHead({ teams }) {
  return [
    make("p", { className: "dim" }, "The points that the team of each row has taken from the team of each column."),
    box("scrolls", table("cross", [head(""), ...teams.map(({ team }) => head(team, "upright"))],
      teams.map((team, own) => [cell(teamLink(team.team), "text"), ...team.against.map((points, other) => cell(other === own ? "–" : points))]))),
  ];
}
