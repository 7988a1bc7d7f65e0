// What a family is offered when its log breaks a rule: a slip in the log, or a breach at the table.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button } from "../shell/widgets.js";
import { nameOf, say } from "../shell/words.js";
import { askWho } from "./doubts.js";
import { face } from "./outcome.js";
import { outcomeOf } from "./played.js";
import { ruleLink } from "./rules.js";

/** @import { Edit, Game, Move, Repair, Report, Value } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * @typedef {object} Mending
 * @property {Move[]} tried the moves that the report is about
 * @property {Move[]} stored the moves as they were before this correction
 * @property {(moves: Move[]) => unknown} take
 * @property {(at: number) => unknown} enterTurn asks for a turn that goes before that entry
 * @property {(page: () => Child) => void} turnTo
 */

/**
 * @param {Game} game
 * @param {Report} report
 * @param {Mending} mending
 * @returns {() => Child} draws them
 */
export function repairOffers(game, { problem, position, repairs = [], breach }, mending) {
  const { tried, stored, take } = mending;
  const number = problem?.move ?? 1;
  const changesLog = (/** @type {Edit[]} */ edits) => !same(edited(tried, edits), stored);
  const offers = repairs
    .filter(({ edits }) => changesLog(edits))
    .map((repair) => button(repair.plain, () => settle(game, repair, mending)));
  const player = position?.state.to_move;
  if (player && problem?.move && tried[number - 1]?.player !== player) {
    offers.push(button(say("left_out", { player }), () => mending.enterTurn(number - 1)));
  }
  const slips = [
    h("h3", {}, say("slip")),
    h("p", { class: "quiet" }, say(offers.length ? "choose_repair" : "no_repair")),
    h("div", { class: "repairs" }, offers),
  ];
  const setRight = breach && [
    h("h3", {}, say("rule_broken")),
    h("p", {}, breach.plain),
    changesLog(breach.edits) && button(say("set_right"), () => settle(game, breach, mending)),
  ];
  const legalPart = tried.slice(0, number - 1);
  const drop = button(say("drop_from", { number }), () => take(legalPart), { class: "plain" });
  return () => [
    h("p", {}, say("entry_fails", { number, why: problem?.detail }), ruleLink(game, problem?.rule)),
    h("div", { class: "readings" }, h("div", {}, slips), h("div", { class: "breach" }, setRight)),
    !same(legalPart, stored) && h("p", {}, drop),
  ];
}

/**
 * Makes the edits, once the family has said what they leave open: what was turned up, and who moved.
 * @param {Game} game
 * @param {Repair} repair
 * @param {Mending} mending
 * @returns {unknown}
 */
function settle(game, repair, mending) {
  const { plain, edits, doubts = [] } = repair;
  const open = edits.find(({ choices }) => choices);
  const member = open?.now && outcomeOf(game, open.now);
  if (!open?.choices || !member) {
    return askWho(edited(mending.tried, edits), doubts, mending.turnTo, mending.take);
  }
  const offer = (/** @type {Value} */ choice) => {
    const now = /** @type {Move} */ ({ ...open.now, [member.name]: choice });
    const chosen = edits.map((edit) =>
      edit === open ? { ...edit, now, choices: undefined } : edit,
    );
    const pieces = [choice].flat();
    const faces = pieces.map((piece) => h("span", {}, face(game, piece)));
    const label = pieces.map((piece) => nameOf(game, piece)).join(", ");
    const choose = () => settle(game, { ...repair, edits: chosen }, mending);
    return button(faces, choose, { "aria-label": label });
  };
  const offers = h("div", { class: "guesses" }, open.choices.map(offer));
  const question = h("b", {}, say("which_outcome", { number: open.move }));
  return mending.turnTo(() => [h("p", {}, plain), h("p", {}, question), offers]);
}

/**
 * A repair's edits count from 1, and are made from the last to the first.
 * @param {Move[]} moves
 * @param {Edit[]} edits
 */
function edited(moves, edits) {
  const mended = [...moves];
  for (const { move, was, now } of [...edits].reverse()) {
    mended.splice(move - 1, was ? 1 : 0, ...(now ? [now] : []));
  }
  return mended;
}
