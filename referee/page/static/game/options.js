// The field for one of a game's options.

import { h } from "../shell/dom.js";
import { checkbox, field, input, select } from "../shell/widgets.js";
import { capital, nameOf, say } from "../shell/words.js";

/** @import { Game, Member } from "../types.js" */

/**
 * @typedef {object} Setting
 * @property {number} players
 * @property {boolean} isAtTable
 * @property {string | string[] | undefined} kept what the field last held
 * @property {(value: string | string[]) => void} keep
 * @property {import("../shell/dom.js").Props} marks
 */

/**
 * At a real table, an option that says what is in play is asked for, and has no default.
 * The `value` is undefined while the referee's default holds.
 * @param {Game} game
 * @param {Member} option
 * @param {Setting} setting
 */
export function optionField(game, option, setting) {
  const { name, description, depth, values } = option;
  const isAsked = setting.isAtTable && Boolean(depth || values);
  const title = capital(nameOf(game, name));
  const about = h("small", {}, isAsked ? say("as_on_table") : description);
  if (depth) {
    const { control, value } = ticks(game, option, setting);
    const props = { ...setting.marks, tabindex: -1 };
    const node = h("fieldset", props, h("legend", {}, title), control, about);
    return { name, title, isAsked, node, value };
  }
  const { control, value } = single(game, option, setting, isAsked);
  return { name, title, isAsked, node: field(title, control, about), value };
}

/**
 * @param {Game} game
 * @param {Member} option
 * @param {Setting} setting
 */
function ticks(game, { name, choices = [] }, { kept = [], keep }) {
  const ticked = choices.filter((choice) => kept.includes(choice));
  const boxes = choices.map((value) => {
    const toggle = (/** @type {boolean} */ isOn) =>
      keep(choices.filter((each) => (each === value ? isOn : ticked.includes(each))));
    return checkbox(nameOf(game, value), ticked.includes(value), toggle, { name, value });
  });
  return {
    control: h("div", { class: "ticks" }, boxes),
    value: ticked.length ? ticked : undefined,
  };
}

/**
 * @param {Game} game
 * @param {Member} option
 * @param {Setting} setting
 * @param {boolean} isAsked
 */
function single(game, { name, choices, values }, { players, kept = "", keep, marks }, isAsked) {
  const props = { ...marks, name };
  const offered =
    values?.filter((each) => each.players === players).map(({ value, label }) => [value, label]) ??
    choices?.map((choice) => [choice, nameOf(game, choice)]);
  if (!offered) {
    const control = input(String(kept), keep, { ...props, type: "number" });
    return { control, value: kept === "" ? undefined : Number(kept) };
  }
  const menu = isAsked ? [["", say("choose")], ...offered] : offered;
  const [value] = menu.slice(1).find(([each]) => String(each) === kept) ?? [];
  return { control: select(menu, value, keep, props), value };
}
