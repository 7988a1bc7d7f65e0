// An audit's reports and standings, with all that `referee check` prints.

import { button, coded, el, table } from "./dom.js";
import { ruleLink } from "./rules.js";
import { numeral, say } from "./words.js";

export const placeOf = ({ file, sheet, line, problem }) =>
  [file, sheet, (problem?.line ?? line) && say("line", { line: problem?.line ?? line })].filter(Boolean).join(", ");

export function faultOf(game, { problem, verdict, position }) {
  if (!problem) return verdict === "incomplete" && el("p", {}, say("ends_early", { next: position.summary.prompt.text }));
  return [
    problem.entry && el("p", {}, problem.move && `${say("move", { move: problem.move })}: `, el("code", {}, problem.entry)),
    (problem.errors ?? [problem]).map(({ detail, rule }) => el("p", {}, coded(detail), game && ruleLink(game, rule))),
    problem.also?.map(({ line, detail }) => el("p", {}, line && `${say("line", { line })}: `, detail)),
  ];
}

export function verdictCard(game, report, onStep) {
  const { id, label = id, verdict, players = [], result, adjudication, notes, repairs = [] } = report;
  const seated = players.map((name) => `${name} ${result?.scores?.[name] ?? ""}`.trim()).join(", ");
  const ranks = Object.entries(adjudication?.ranks ?? {}).map(([name, rank]) => `${rank}. ${name}`).join(", ");
  return el(
    "article",
    { class: "verdict" },
    el("p", {}, el("b", { class: `pill ${report.stands ? "good" : "bad"}` }, say(`verdict_${verdict}`)), el("b", {}, label), el("small", {}, ` ${placeOf(report)}`)),
    seated && el("p", {}, seated),
    ranks && el("p", {}, say("ruled", { ranks }), adjudication.note && ` (${adjudication.note})`),
    notes.map((note) => el("p", { class: "quiet" }, coded(note))),
    faultOf(game, report),
    repairs.length > 0 && el("ul", { class: "mends", "aria-label": say("repairs") }, repairs.map(({ text }) => el("li", {}, coded(text)))),
    report.position && button(say("step_through"), onStep),
  );
}

const FEWEST_PLACES = 2;
const MOST_PLACES = 12;

/** The fewest decimals at which neighbours that differ also look different, as in `digits.py`. */
function placesNeeded(column) {
  const numbers = column.filter((value) => typeof value === "number");
  const looksLikeAbove = (at, places) => numbers[at] !== numbers[at - 1] && numeral(numbers[at], places) === numeral(numbers[at - 1], places);
  const hidesDifference = (places) => numbers.some((_, at) => at > 0 && looksLikeAbove(at, places));
  let places = FEWEST_PLACES;
  while (places < MOST_PLACES && hidesDifference(places)) places += 1;
  return places;
}

export function standingsCard(game, { rows, left_out, warnings, scheme }, reports) {
  const labels = new Map(reports.map(({ id, label }) => [id, label]));
  // The points stand next to the name, where a narrow screen shows them.
  const columns = [...new Set(["rank", "name", "points", ...Object.keys(rows[0] ?? {})])];
  const title = (key) => say({ rank: "rank", name: "player" }[key] ?? `key_${key}`);
  const places = Object.fromEntries(columns.map((key) => [key, placesNeeded(rows.map((row) => row[key]))]));
  const cell = (value, key) => (typeof value === "number" ? numeral(value, places[key]) : [value].flat().join(", "));
  const grid = table(columns.map(title), rows.map((row) => columns.map((key) => cell(row[key], key))), { class: "standings" });
  const heading = say("standings", { game: game.name });
  return el(
    "div",
    { class: "card" },
    el("h2", {}, heading),
    warnings.map((warning) => el("p", { class: "warning" }, coded(warning))),
    left_out.length > 0 && el("p", { class: "warning" }, say("left_out", { logs: left_out.map((id) => labels.get(id) ?? id).join("; ") })),
    rows.length > 0 && el("div", { class: "wide", tabIndex: 0, role: "group", "aria-label": heading }, grid),
    el("ul", { class: "scheme" }, scheme.map((line) => el("li", {}, line))),
  );
}
