// What a family is offered when its log breaks a rule: a breach at the table, or a slip in the log.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button } from "../shell/widgets.js";
import { nameOf, say } from "../shell/words.js";
import { askWho } from "./doubts.js";
import { cutShort, edited, insistingOn, retold, spliced } from "./draft.js";
import { face, movePicker } from "./outcome.js";
import { look, outcomeOf } from "./played.js";
import { ruleLink } from "./rules.js";

/** @import { Game, Move, Repair, Report, State, Value } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Mending
 * @property {Game} game
 * @property {Draft} draft what the report is about
 * @property {(draft: Draft) => boolean} isStored whether that would only undo this correction
 * @property {(draft: Draft) => unknown} take
 * @property {(at: number) => unknown} enterTurn asks for a turn that goes before that entry
 * @property {() => unknown} correctStart
 * @property {(page: () => Child) => void} turnTo
 * @property {(work: () => Promise<unknown>) => unknown} run
 *
 * @typedef {{at: number, rule: string, before: State}} Misfit The entry that does not fit.
 */

/**
 * @param {Report} report of an illegal entry
 * @param {Mending} mending
 * @returns {() => Child} draws them
 */
export function readings({ problem, position, repairs = [], breach }, mending) {
  const { game, draft, isStored, take } = mending;
  const { move: number = 1, rule = "", detail } = problem ?? {};
  const misfit = { at: number - 1, rule, before: /** @type {State} */ (position?.state) };
  const move = draft.moves[misfit.at];
  const player = misfit.before.to_move;
  const isBreach = draft.insisted.includes(move);

  const offers = repairs
    .filter(({ edits }) => !isStored(edited(draft, edits)))
    .map((repair) => button(repair.plain, () => settle(repair, mending)));
  if (player && move.player !== player) {
    offers.push(button(say("left_out", { player }), () => mending.enterTurn(misfit.at)));
  }
  const slips = [
    h("h3", {}, say(isBreach ? "or_slip" : "slip")),
    h("p", { class: "quiet" }, say(offers.length || draft.start ? "choose_repair" : "no_repair")),
    draft.start && h("p", {}, button(say("start_wrong"), mending.correctStart)),
    h("div", { class: "repairs" }, offers),
  ];
  const setRight = () => mending.run(() => offerRemedies(misfit, breach, mending));
  const broken = [h("h3", {}, say("rule_broken")), button(say("set_right"), setRight)];

  const legalPart = cutShort(draft, misfit.at);
  const insist = () => take(insistingOn(draft, move, misfit.before));
  const lastResorts = [
    !isBreach &&
      move.player === player &&
      button(say("entry_true", { number }), insist, { class: "plain" }),
    !isStored(legalPart) &&
      button(say("drop_from", { number }), () => take(legalPart), { class: "plain" }),
  ];
  return () => [
    h("p", {}, say("entry_fails", { number, why: detail }), ruleLink(game, rule)),
    h("div", { class: "readings" }, isBreach && h("div", { class: "breach" }, broken), slips),
    h("div", { class: "doubts" }, lastResorts),
  ];
}

/**
 * Each legal move in place of the illegal one, taking it back, and the referee's own way if that
 * is another. Whichever is chosen leaves a mark.
 * @param {Misfit} misfit
 * @param {Repair | undefined} breach
 * @param {Mending} mending
 */
async function offerRemedies({ at, rule, before }, breach, mending) {
  const { game, draft, take } = mending;
  const illegal = draft.moves[at];
  const seat = before.players.findIndex(({ name }) => name === illegal.player) + 1;
  const marked = { ...draft, breaches: [...draft.breaches, { rule, seat, after: at + 1 }] };
  const replace = (/** @type {Move[]} */ ...moves) => take(spliced(marked, at, 1, ...moves));

  const position = await look(game.id, before);
  const likeness = (/** @type {Move} */ move) =>
    Object.keys(move).filter((name) => same(move[name], illegal[name])).length;
  const choices = position.choices
    .filter(({ move }) => move.player === illegal.player)
    .sort((one, other) => likeness(other.move) - likeness(one.move));
  const picker = movePicker(game, { ...position, choices }, replace);

  const isListed = breach?.edits.every(
    ({ move, was, now }) =>
      move === at + 1 && was && (!now || now.player === choices[0]?.move.player),
  );
  const others = [
    button(say("taken_back"), () => replace()),
    breach &&
      !isListed &&
      button(breach.plain, () => settle(breach, { ...mending, draft: marked })),
  ];
  const question = say("how_set_right", { player: illegal.player });
  mending.turnTo(() => [
    h("p", {}, h("b", {}, question), " ", say("will_be_marked")),
    h("div", { class: "remedies" }, picker(), h("div", { class: "repairs" }, others)),
  ]);
}

/**
 * Makes the edits, once the family has said what they leave open: what was turned up, and who moved.
 * @param {Repair} repair
 * @param {Mending} mending
 * @returns {unknown}
 */
function settle(repair, mending) {
  const { game, turnTo, take } = mending;
  const { plain, edits, doubts = [] } = repair;
  const open = edits.find(({ choices }) => choices);
  const member = open?.now && outcomeOf(game, open.now);
  if (!open?.choices || !member) {
    const mended = edited(mending.draft, edits);
    return askWho(mended.moves, doubts, turnTo, (moves) => take(retold(mended, moves)));
  }
  const offer = (/** @type {Value} */ choice) => {
    const now = /** @type {Move} */ ({ ...open.now, [member.name]: choice });
    const chosen = edits.map((edit) =>
      edit === open ? { ...edit, now, choices: undefined } : edit,
    );
    const pieces = [choice].flat();
    const faces = pieces.map((piece) => h("span", {}, face(game, piece)));
    const label = pieces.map((piece) => nameOf(game, piece)).join(", ");
    const choose = () => settle({ ...repair, edits: chosen }, mending);
    return button(faces, choose, { "aria-label": label });
  };
  const offers = h("div", { class: "guesses" }, open.choices.map(offer));
  const question = h("b", {}, say("which_outcome", { number: open.move }));
  return turnTo(() => [h("p", {}, plain), h("p", {}, question), offers]);
}
