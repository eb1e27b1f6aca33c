// One game: who played which side, who won, and its board move by move.
import { address, box, coloured, load, make, report as findings, tail, teamLink } from "./page.js";
import { replay } from "./snakes.js";
import { stepper } from "./stepper.js";

/**
 * @typedef {{team: string, given: string, stdout: string, stderr: string, board: string, millis: number}} Turn
 * @typedef {import("./page.js").Game & {turns: Turn[], sides: string[], logs: string[]}} Report
 */
/** @type {Record<string, string>} */
const MARKS = { "-": "", 0: "○", x: "✕" };
const PACE_MILLIS = 700;

const squares = (/** @type {string} */ text) => text.trim().split("\n").map((line) => line.split(" "));

/** Draws rows of single characters as squares, and any other board as its text. @param {Report} report @param {number} step */
function board({ teams, turns }, step) {
  const boards = turns.map((turn) => squares(turn.board));
  const rows = boards[0] ?? [];
  if (rows.length < 2 || !boards.flat().every((row) => row.length === rows[0].length && row.every((mark) => mark.length === 1))) {
    return make("pre", { className: "caption" }, turns[step - 1]?.board || (step ? `${turns[step - 1].team} has chosen` : "Ready"));
  }
  const marks = [rows.flat().map(() => "-"), ...boards.map((each) => each.flat())];
  const grid = box("squares", ...marks[step].map((mark, square) => {
    const since = marks.slice(0, step + 1).findIndex((each) => each[square] === mark);
    return coloured(box(since > 0 && since === step ? "seat last" : "seat", MARKS[mark] ?? mark), since ? teams.indexOf(turns[since - 1].team) : 0);
  }));
  grid.style.gridTemplate = `repeat(${rows.length}, 1fr) / repeat(${rows[0].length}, 1fr)`;
  return grid;
}

/** @param {Report} report @param {number} step */
function details({ turns }, step) {
  const turn = turns[step - 1];
  const section = (/** @type {string} */ name, /** @type {string} */ text) => (text ? [box("dim", name), tail(text)] : []);
  return !turn ? [make("p", { className: "dim" }, "Step with the buttons, or with ← and →.")]
    : [make("h3", {}, `Move ${step} of ${turns.length}: ${turn.team}, in ${turn.millis} ms`),
      ...section("Given", turn.given), ...section("Printed", turn.stdout), ...section("Standard error", turn.stderr)];
}

/** @param {string} id */
export async function game(id) {
  /** @type {Report} */
  const report = await load("dojo/game.json", { id });
  if (report.turns.length === 0) {
    const logs = report.logs.flatMap((log, seat) => (log ? [box("dim", `The log of ${report.teams[seat]}`), ...findings(log.split("\n"))] : []));
    return replay(id, teamLink, [make("p", {}, `Round ${report.round}. `, make("a", { href: address("dojo/game.replay", { id }) }, "Download the replay")), ...logs]);
  }
  const [stage, notes] = [box(""), box("")];
  const controls = stepper(report.turns.length, PACE_MILLIS, (step) => {
    stage.replaceChildren(board(report, step));
    notes.replaceChildren(...details(report, step));
  });
  const sides = report.teams.map((team, seat) => make("p", {},
    coloured(make("span", { className: "seat" }, `${report.sides[seat] || (seat ? "Second" : "First")}: `), seat), teamLink(team)));
  return [box("columns", box("stage", stage, controls), box("",
    make("h2", {}, `Round ${report.round}: ${report.winner ? `${report.winner} won` : "a draw"}`), ...sides,
    make("p", { className: report.forfeit ? "bad" : "" }, report.reason), notes))];
}
