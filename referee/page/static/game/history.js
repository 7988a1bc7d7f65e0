// The list of what has happened in a game.

import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { told } from "./played.js";

/** @import { Step } from "../types.js" */
/** @import { GameView } from "./view.js" */

/**
 * Latest first. At a real table, each entry is a button.
 * @param {GameView} view
 * @param {Step[]} steps
 */
export function historyCard(view, steps) {
  const entries = steps.map((step, at) => {
    const correct = () => view.correction().offerEdits(at);
    const entry = view.isAtTable ? button(told(step), correct, { class: "entry" }) : told(step);
    return h("li", { key: at, value: at + 1 }, entry);
  });
  const list = h("ol", { reversed: true }, entries.reverse());
  return h(
    "div",
    { class: "card story" },
    h("h3", {}, say("history")),
    view.isAtTable && steps.length > 0 && h("small", {}, say("tap_to_correct")),
    h("div", { tabindex: 0, role: "group", "aria-label": say("history") }, list),
  );
}
