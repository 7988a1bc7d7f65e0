// At a real table, asks what a move turned up.

import { button, el, fill, range } from "./dom.js";

/** `member` is the catalogue's entry for the outcome. `odds` counts the pieces that it might be. */
export function outcomePicker(game, member, odds, onDone, onCancel) {
  const total = Object.values(odds).reduce((sum, count) => sum + count, 0);
  const values = member.choices?.filter((piece) => odds[piece] > 0) ?? range(member.minimum, member.maximum);
  const name = (value) => game.pieces[value] ?? String(value);
  const entered = [];
  const soFar = el("div", { class: "chips", "aria-live": "polite" });
  const showEntered = () => {
    const remove = (at) => () => {
      entered.splice(at, 1);
      showEntered();
    };
    fill(soFar, entered.map((value, at) => button(`${name(value)} \u00d7`, remove(at), { title: "Remove" })));
  };
  const add = (value) => () => {
    if (!member.depth) return onDone(value);
    entered.push(value);
    showEntered();
  };
  const chance = (value) => member.choices && el("small", {}, ` ${Math.round((100 * odds[value]) / total)}%`);
  return el(
    "div",
    { class: "outcome" },
    el("p", {}, member.depth ? `Enter the ${member.name}, one by one:` : `Which ${member.name} is it?`),
    el("div", { class: "moves" }, values.map((value) => button([name(value), chance(value)], add(value), { value }))),
    soFar,
    el("div", { class: "row" }, member.depth > 0 && button("Enter", () => onDone(entered), { class: "primary" }), button("Cancel", onCancel)),
  );
}
