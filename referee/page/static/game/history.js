// The list of what has happened in a game.

import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { breachesOf } from "./breaches.js";
import { told } from "./played.js";
import { ruleLink } from "./rules.js";

/** @import { Step } from "../types.js" */
/** @import { Played } from "./played.js" */
/** @import { GameView } from "./view.js" */

/**
 * Latest first. At a real table, each entry is a button, and so is a start from the table.
 * @param {GameView} view
 * @param {Step[]} steps
 */
export function historyCard(view, steps) {
  const { log } = /** @type {Played} */ (view.opening.value);
  const breaches = breachesOf(log);
  const marks = (/** @type {number} */ count) =>
    breaches
      .filter(({ after }) => after === count)
      .map(({ rule, seat }) => {
        const text = say("breach_mark", { player: log.players[seat - 1] });
        return h("p", { class: "breach" }, text, ruleLink(view.game, rule));
      });
  const start =
    view.isAtTable &&
    log.start &&
    button(say("start_entry"), () => view.correction().correctStart(), { class: "entry" });
  const entries = steps.map((step, at) => {
    const correct = () => view.correction().offerEdits(at);
    const entry = view.isAtTable ? button(told(step), correct, { class: "entry" }) : told(step);
    return h("li", { key: at, value: at + 1 }, marks(at + 1), entry);
  });
  const list = h("ol", { reversed: true }, entries.reverse());
  return h(
    "div",
    { class: "card story" },
    h("h3", {}, say("history")),
    view.isAtTable && (start || steps.length > 0) && h("small", {}, say("tap_to_correct")),
    h("div", { tabindex: 0, role: "group", "aria-label": say("history") }, list, marks(0), start),
  );
}
