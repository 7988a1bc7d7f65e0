// The standings, which the referee has put into words, and what counts in them.

import { gameOf } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { coded, table } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";

/** @import { VNode } from "../shell/dom.js" */
/** @import { Standings } from "./types.js" */

/** @type {WeakMap<Standings, VNode>} Thousands of rows are too many to draw at each keystroke. */
const drawn = new WeakMap();

/** @param {Standings} standings */
export function standingsCard(standings) {
  const card = drawn.get(standings) ?? draw(standings);
  drawn.set(standings, card);
  return card;
}

/** @param {Standings} standings */
function draw({ game, shown: { titles, rows, remarks }, scheme }) {
  const title = say("standings", { game: gameOf(game).name });
  const frame = { class: "standings-frame", tabindex: 0, role: "group", "aria-label": title };
  const lines = scheme.map((line) => h("li", {}, line));
  return h(
    "div",
    { class: "card", key: game },
    h("h2", {}, title),
    remarks.map((remark) => h("p", { class: "warning remark" }, remark)),
    rows.length > 0 && h("div", frame, table(titles, rows, { class: "standings" })),
    rows.length > 0 && h("ul", { class: "scheme" }, lines),
  );
}

export function guideCard() {
  const meanings = directing().verdicts.map((verdict) =>
    h("li", {}, h("b", {}, say(`verdict_${verdict}`)), ": ", say(`about_${verdict}`)),
  );
  return h(
    "div",
    { class: "card guide" },
    h("h2", {}, say("guide")),
    ["how_to_begin", "how_to_bye", "how_to_leave"].map((id) => h("p", {}, coded(say(id)))),
    h("ul", {}, meanings),
  );
}
