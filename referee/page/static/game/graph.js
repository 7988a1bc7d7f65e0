// Each player's chance to win through a game, as a line.

import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { botMark } from "./bots.js";
import { botsOf } from "./saved.js";

/**
 * The drawing is stretched to its room, so its words stand outside it and keep their size.
 * @param {import("../types.js").Log} log
 * @param {import("../types.js").Review["chances"]} chances
 * @param {{at: number}[]} moments each gets a tick
 * @param {number} at the move that is shown
 */
export function chanceGraph(log, chances, moments, at) {
  const { players } = log;
  const last = Math.max(chances.length - 1, 1);
  const lines = players.map((name, seat) => {
    const points = chances.map(({ move, players }) => `${move},${100 - 100 * players[name]}`);
    return h("polyline", { class: `seat-${seat}`, points: points.join(" ") });
  });
  const drawing = h(
    "svg",
    {
      viewBox: `0 0 ${last} 100`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": say("chances"),
    },
    h("path", { class: "rule", d: `M0 50H${last}` }),
    h("path", { class: "marks", d: moments.map((moment) => `M${moment.at} 94V100`).join("") }),
    lines,
    h("path", { class: "cursor", d: `M${at} 0V100` }),
  );
  const legend = players.map((name, seat) => {
    const line = h("polyline", { class: `seat-${seat}`, points: "0,4 24,4" });
    const chance = Math.round(100 * chances[at].players[name]);
    return h(
      "li",
      {},
      h("svg", { viewBox: "0 0 24 8", "aria-hidden": true }, line),
      `${name} ${chance}%`,
      botMark(botsOf(log), name),
    );
  });
  const scale = ["100%", "50%", "0%"].map((mark) => h("span", {}, mark));
  return h(
    "figure",
    { class: "graph" },
    h("figcaption", {}, say("chances")),
    h("div", { class: "scale", "aria-hidden": true }, scale),
    drawing,
    h("ul", {}, legend),
  );
}
