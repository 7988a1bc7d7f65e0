// Moves and scores, in the catalogue's words.

import { capital, el, table, words } from "./dom.js";

/** Also for a part of a move. */
export function moveLabel(game, { player, type, ...members }) {
  const name = (value) => game.pieces[value] ?? value;
  const parts = Object.entries(members).map(([member, value]) => {
    if (Array.isArray(value)) return value.map(name).join(", ");
    return Object.hasOwn(game.pieces, value) ? name(value) : `${member} ${value}`;
  });
  return capital([type && words(type), parts.join(", ")].filter(Boolean).join(" "));
}

export function scoreTable(scoring, open = false) {
  const rows = scoring.players.map((player) => [
    player.rank,
    el(
      "details",
      { open },
      el("summary", {}, player.name, scoring.winners.includes(player.name) && el("b", { class: "pill good" }, "wins")),
      el("ul", {}, player.breakdown.map((line) => el("li", {}, line.text))),
    ),
    player.score,
  ]);
  return table(["Rank", "Player", "Score"], rows, { class: "scores" });
}

export const eventList = (events) => el("ul", { class: "events" }, events.map((event) => el("li", {}, event.text)));
