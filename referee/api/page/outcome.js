// At a real table, asks what a move turned up.

import { button, el, range } from "./dom.js";
import { picture } from "./pictures.js";
import { nameOf, say } from "./words.js";

/** The catalogue's entry for the member that chance fills in, if the move has one. */
export const outcomeOf = (game, move) =>
  game.moves.find(({ type }) => type === move.type).members.find(({ outcome }) => outcome);

/** `entry` is {choice, values}: the move, and what has been entered so far. */
export function outcomePicker(game, summary, { choice, values }, { onChange, onDone }) {
  const member = outcomeOf(game, choice.move);
  const odds = summary.revealable ?? summary.face_down;
  const total = Object.values(odds).reduce((sum, count) => sum + count, 0);
  // Even a piece of which none should be left: if it is on the table, an earlier entry is wrong.
  const offered = member.choices?.filter((piece) => piece in odds) ?? range(member.minimum, member.maximum);
  const needed = choice.outcomes;
  const finish = (outcome) => onDone({ ...choice.move, [member.name]: outcome });
  const add = (value) => (member.depth ? values.length < needed && onChange({ choice, values: [...values, value] }) : finish(value));
  const face = (value) => (member.choices ? picture(game, value) : value);
  const option = (value) => {
    const chance = member.choices && `${Math.round((100 * odds[value]) / total)}%`;
    const name = nameOf(game, value);
    return button([face(value), chance && el("small", {}, chance)], () => add(value), { value, "aria-label": chance ? `${name}, ${chance}` : name, title: name, "data-key": `add ${value}` });
  };
  const slot = (at) =>
    at < values.length
      ? button(face(values[at]), () => onChange({ choice, values: values.toSpliced(at, 1) }), { "aria-label": say("remove", { name: nameOf(game, values[at]) }) })
      : el("span", { class: "slot" });
  const isWhole = values.length === needed;
  return el(
    "div",
    { class: "outcome" },
    el("p", { role: "status" }, member.depth ? say("enter_many", { move: choice.text, count: values.length, needed }) : say("enter_one")),
    el("div", { class: "moves palette" }, offered.map(option)),
    member.depth > 0 && el("div", { class: "palette entered" }, range(0, needed - 1).map(slot)),
    el(
      "div",
      { class: "tools" },
      member.depth > 0 && button(say("enter"), () => isWhole && finish(values), { class: "primary", "aria-disabled": !isWhole }),
      button(say("cancel"), () => onChange(null)),
    ),
  );
}
