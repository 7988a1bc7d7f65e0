// At a real table, asks what a move turned up.

import { picture } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button, range } from "../shell/widgets.js";
import { nameOf, say } from "../shell/words.js";
import { outcomeOf } from "./played.js";

/** @import { Drawn, Game, Move, Piece, Value } from "../types.js" */
/** @import { Entry } from "./saved.js" */

/** @type {(game: Game, piece: Piece) => import("../shell/dom.js").Child} */
export const face = (game, piece) => (piece in game.pieces ? picture(game, piece) : piece);

/**
 * @param {Game} game
 * @param {Drawn} position
 * @param {Entry} entry
 * @param {{onChange: (entry: Entry | null) => unknown, onDone: (move: Move) => unknown}} actions
 */
export function outcomePicker(game, { summary, choices }, { move, values }, { onChange, onDone }) {
  const member = outcomeOf(game, move);
  const choice = choices.find((each) => same(each.move, move));
  if (!member || !choice) return null;
  const { depth, minimum = 1, maximum = 1 } = member;
  const needed = choice.outcomes ?? 1;
  const isWhole = values.length === needed;
  const finish = (/** @type {Value} */ outcome) => onDone({ ...move, [member.name]: outcome });
  const change = (/** @type {Piece[]} */ entered) => onChange({ move, values: entered });

  const odds = summary.odds ?? summary.revealable ?? summary.face_down;
  const total = Object.values(odds).reduce((sum, count) => sum + count, 0);
  // Even a piece of which none should be left: if it is on the table, an earlier entry is wrong.
  const offered = member.choices?.filter((piece) => piece in odds) ?? range(minimum, maximum);
  const option = (/** @type {Piece} */ piece) => {
    const chance = member.choices && `${Math.round((100 * odds[piece]) / total)}%`;
    const name = nameOf(game, piece);
    const add = () => (depth ? !isWhole && change([...values, piece]) : finish(piece));
    return button([face(game, piece), chance && h("small", {}, chance)], add, {
      value: piece,
      title: name,
      "aria-label": chance ? `${name}, ${chance}` : name,
      "data-repeats": depth > 0,
    });
  };
  const slot = (/** @type {number} */ at) => {
    if (at >= values.length) return h("span", { class: "slot" });
    const remove = () => change(values.filter((_, other) => other !== at));
    const label = say("remove", { name: nameOf(game, values[at]) });
    return button(face(game, values[at]), remove, { "aria-label": label });
  };

  const progress = say("enter_many", { move: choice.text, count: values.length, needed });
  const enter = { class: "primary", "aria-disabled": !isWhole };
  return h(
    "div",
    { key: "outcome", class: "outcome" },
    h("p", { role: "status" }, depth ? progress : say("enter_one")),
    h("div", { class: "moves palette" }, offered.map(option)),
    depth > 0 && h("div", { class: "palette entered" }, range(0, needed - 1).map(slot)),
    h(
      "div",
      { class: "tools" },
      depth > 0 && button(say("enter"), () => finish(values), enter),
      button(say("cancel"), () => onChange(null)),
    ),
  );
}

/**
 * A button for each of the position's choices, and then the picker for what it turned up.
 * @param {Game} game
 * @param {Drawn} position
 * @param {(move: Move) => unknown} onDone
 * @returns {() => import("../shell/dom.js").Child} draws it
 */
export function movePicker(game, position, onDone) {
  /** @type {Entry | null} */
  let entry = null;
  const onChange = (/** @type {Entry | null} */ changed) => {
    entry = changed;
  };
  const choose = (/** @type {Move} */ move) =>
    outcomeOf(game, move) ? onChange({ move, values: [] }) : onDone(move);
  const choices = position.choices.map(({ move, text }) => button(text, () => choose(move)));
  return () =>
    entry
      ? outcomePicker(game, position, entry, { onChange, onDone })
      : h("div", { class: "moves" }, choices);
}
