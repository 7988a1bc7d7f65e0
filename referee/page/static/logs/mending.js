// The repairs of a faulty log, and the reading as a breach, each with the button that applies it.

import { face } from "../game/outcome.js";
import { outcomeOf } from "../game/played.js";
import { gameOf } from "../shell/catalogue.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { button, coded } from "../shell/widgets.js";
import { nameOf, say } from "../shell/words.js";
import { rule } from "./rulings.js";

/** @import { Edit, Game, Move, Repair, Report, Value } from "../types.js" */
/** @import { Ruling } from "./rulings.js" */

/**
 * @param {Report} report
 * @param {Ruling} ruling the one under which the report was made, which the edits build on
 * @param {boolean} isCurrent whether that ruling is still in force
 */
export function remedies({ game, breach, repairs = [] }, ruling, isCurrent) {
  if (!game) return null;
  /** @type {(label: string, repair: Repair, reason?: string) => ReturnType<typeof button>} */
  const apply = (label, repair, reason) =>
    button(label, () => mend(gameOf(game), repair, reason ? { reason, ...ruling } : ruling), {
      "aria-disabled": !isCurrent,
      "aria-label": `${label}: ${repair.text.replaceAll("`", "")}`,
    });
  const items = repairs.map((repair) =>
    h("li", {}, h("p", {}, coded(repair.text)), apply(say("apply_repair"), repair)),
  );
  return [
    breach &&
      h(
        "div",
        { class: "breach" },
        h("p", {}, coded(breach.text)),
        h("p", { class: "quiet" }, say("ask_the_table")),
        breach.edits.length > 0 && apply(say("apply_breach"), breach, say("was_breach")),
      ),
    items.length > 0 && h("ul", { class: "mends", "aria-label": say("repairs") }, items),
  ];
}

/**
 * Keeps the edits, once the director has said what each one with choices turned up.
 * @param {Game} game
 * @param {Repair} repair
 * @param {Ruling} ruling
 */
async function mend(game, { edits }, ruling) {
  const settled = [];
  for (const edit of edits) {
    const { move, was, choices } = edit;
    const now = choices ? await askOutcome(game, edit) : edit.now;
    if (choices && !now) return;
    settled.push({ move, ...(was !== undefined && { was }), ...(now && { now }) });
  }
  // From the last to the first, no edit shifts the entry that the next one is about.
  rule({ ...ruling, edits: [...(ruling.edits ?? []), ...settled.reverse()] });
}

/**
 * @param {Game} game
 * @param {Edit & {line?: number}} edit
 * @returns {Promise<Move | undefined>} nothing, if the question is closed
 */
function askOutcome(game, { move, line, now, choices = [] }) {
  const member = String(now && outcomeOf(game, now)?.name);
  return new Promise((resolve) => {
    const offer = (/** @type {Value} */ choice) => {
      const pieces = [choice].flat();
      const names = pieces.map((piece) => nameOf(game, piece)).join(", ");
      const faces = pieces.map((piece) => h("span", {}, face(game, piece)));
      const choose = () => {
        resolve(/** @type {Move} */ ({ ...now, [member]: choice }));
        close();
      };
      return button(faces, choose, { "aria-label": names });
    };
    const place = [say("move", { move }), line && say("line", { line })].filter(Boolean).join(", ");
    const draw = () => [
      h("p", {}, say("ask_outcome", { place, player: now?.player })),
      h("div", { class: "guesses" }, choices.map(offer)),
    ];
    const title = say("what_turned_up");
    const close = openDialog({ title, draw, onClose: () => resolve(undefined) });
  });
}
