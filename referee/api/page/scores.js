// A scoring, as a table.

import { el, table } from "./dom.js";
import { say } from "./words.js";

export function scoreTable(scoring, open = false) {
  const rows = scoring.players.map((player) => [
    player.rank,
    el(
      "details",
      { open },
      el("summary", {}, player.name, scoring.winners.includes(player.name) && el("b", { class: "pill good" }, say("wins"))),
      el("ul", {}, player.breakdown.map((line) => el("li", {}, line.text))),
    ),
    player.score,
  ]);
  return [
    table([say("rank"), say("player"), say("score")], rows, { class: "scores" }),
    scoring.tie_break && el("p", { class: "tie-break" }, scoring.tie_break.text),
  ];
}
