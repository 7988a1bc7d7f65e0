// A scoring, as a table by rank.

import { h } from "../shell/dom.js";
import { table } from "../shell/widgets.js";
import { say } from "../shell/words.js";

/**
 * @param {import("../types.js").Scoring} scoring
 * @param {boolean} [open] whether each player's breakdown starts unfolded
 */
export function scoreTable({ players, winners, tie_break }, open = false) {
  const ranked = [...players].sort((one, other) => one.rank - other.rank);
  const rows = ranked.map(({ name, rank, score, breakdown }) => {
    const badge = winners.includes(name) && h("b", { class: "pill good" }, say("wins"));
    const lines = breakdown.map(({ text }) => h("li", {}, text));
    const details = [h("summary", {}, name, badge), h("ul", {}, lines)];
    return [rank, h("details", { key: name, open }, details), score];
  });
  return [
    table([say("rank"), say("player"), say("score")], rows, { class: "scores" }),
    tie_break && h("p", { class: "tie-break" }, tie_break.text),
  ];
}
