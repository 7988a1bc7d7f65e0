// A scoring, as a table by rank, and its winners.

import { h } from "../shell/dom.js";
import { range, table } from "../shell/widgets.js";
import { language, say } from "../shell/words.js";
import { botMark } from "./bots.js";

const CUP =
  "M5 2h10v2h4v2q0 4-4.5 4.5Q13.5 13 11 13.5V16h3v2H6v-2h3v-2.5Q6.5 13 5.5 10.5 1 10 1 6V4h4zM2.5 5.5Q2.5 8.5 5 9V5.5zm12.5 0V9q2.5-.5 2.5-3.5z";
const CONFETTI = 12;

/**
 * @param {import("../types.js").Scoring} scoring
 * @param {object} [how]
 * @param {boolean} [how.open] whether each player's breakdown starts unfolded
 * @param {Record<string, string>} [how.bots] each one's level, by name
 */
export function scoreTable({ players, winners, tie_break }, { open = false, bots = {} } = {}) {
  const ranked = [...players].sort((one, other) => one.rank - other.rank);
  const rows = ranked.map(({ name, rank, score, breakdown }) => {
    const badge = winners.includes(name) && h("b", { class: "pill good" }, say("wins"));
    const lines = breakdown.map(({ text }) => h("li", {}, text));
    const details = [h("summary", {}, name, botMark(bots, name), badge), h("ul", {}, lines)];
    return [rank, h("details", { key: name, open }, details), score];
  });
  return [
    table([say("rank"), say("player"), say("score")], rows, { class: "scores" }),
    tie_break && h("p", { class: "tie-break" }, tie_break.text),
  ];
}

/** @param {string[]} winners */
export function victory(winners) {
  const names = new Intl.ListFormat(language.code).format(winners);
  const confetti = range(1, CONFETTI).map(() => h("i"));
  return h(
    "div",
    { class: "victory" },
    h("div", { class: "confetti" }, confetti),
    h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: CUP })),
    h("b", {}, say(winners.length > 1 ? "won_together" : "won", { names })),
  );
}
