// The settings that have fields of their own. Each field shows what is in force.

import { games } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { button, field, input, range, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelOf } from "./describing.js";
import { directing } from "./directing.js";
import { faultNote, marked } from "./parts.js";
import { written } from "./reading.js";
import { changeSetting } from "./record.js";

/** @import { Child, Props } from "../shell/dom.js" */
/** @import { Faults, Settings } from "./types.js" */

/** @typedef {(settings: Settings, faults: Faults) => Child} Fields */

/** @type {Fields} */
export function titleAndGame(settings, faults) {
  const choices = [["", say("as_files_say")], ...games.map(({ id, name }) => [id, name])];
  const choose = (/** @type {string} */ id) => changeSetting("game", () => id);
  return h(
    "div",
    { class: "columns" },
    typedField("title", settings, faults),
    field(labelOf("game"), select(choices, settings.game, choose, { name: "game" })),
  );
}

/** @type {Fields} */
export function roster({ players = [] }, faults) {
  const why = faults.get("players")?.why;
  const type = (/** @type {string} */ text) =>
    changeSetting("players", () => (text ? text.split("\n") : []), { typing: "players" });
  const props = { ...marked("players", why), rows: 6, spellcheck: "false" };
  return [
    field(say("one_a_line"), input(players.join("\n"), type, props, "textarea")),
    faultNote("players", why),
  ];
}

/** @type {Fields} */
export const byeAndBest = (settings, faults) =>
  h(
    "div",
    { class: "columns" },
    typedField("bye", settings, faults, { inputmode: "decimal", placeholder: say("as_first") }),
    typedField("best", settings, faults, { inputmode: "numeric", placeholder: say("all_results") }),
  );

/**
 * @param {"title" | "bye" | "best"} name
 * @param {Settings} settings
 * @param {Faults} faults
 * @param {Props} [props]
 */
function typedField(name, settings, faults, props = {}) {
  const why = faults.get(name)?.why;
  const type = (/** @type {string} */ text) => changeSetting(name, () => text, { typing: name });
  const control = input(written(settings[name]), type, { ...marked(name, why), ...props });
  return h("div", {}, field(labelOf(name), control), faultNote(name, why));
}

/** @type {Fields} */
export function order(settings) {
  const { keys, usual_order: usual } = directing();
  const shown = settings.order ?? usual;
  const choices = [["", "\u2013"], ...keys.map((key) => [key, say(`key_${key}`)])];
  /** @param {number} at */
  const menu = (at) => {
    const choose = (/** @type {string} */ key) =>
      changeSetting("order", (old = usual) => withKeyAt(old, at, key));
    const label = at === 0 ? labelOf("order") : say("then_by");
    return field(label, select(choices, shown[at], choose, { name: `order ${at + 1}` }));
  };
  const reset = () => changeSetting("order", () => undefined);
  return [
    h("div", { class: "columns" }, range(0, Math.min(shown.length, keys.length - 1)).map(menu)),
    settings.order && button(say("usual_order"), reset, { class: "plain" }),
  ];
}

/**
 * A key that stands elsewhere in the order changes places with the one that it replaces.
 * @param {string[]} keys
 * @param {number} at
 * @param {string} key
 */
function withKeyAt(keys, at, key) {
  const changed = keys.map((own) => (own === key ? keys[at] : own));
  changed[at] = key;
  return changed.filter(Boolean);
}

/** @type {Fields} */
export function final(settings, faults) {
  const why = faults.get("final")?.why;
  const stagesOf = (/** @type {Settings["final"]} */ value) => [value ?? ""].flat();
  /** @type {(stage: string, at: number) => Child} */
  const stageField = (stage, at) => {
    const name = at === 0 ? "final" : `final ${at + 1}`;
    /** @type {(old: Settings["final"], text: string) => Settings["final"]} */
    const withStage = (old, text) => {
      const stages = stagesOf(old);
      while (stages.length < at) stages.push("");
      stages[at] = text;
      if (!stages.some(Boolean)) return undefined;
      return stages.length === 1 ? stages[0] : stages;
    };
    const type = (/** @type {string} */ text) =>
      changeSetting("final", (old) => withStage(old, text), { typing: name });
    const props = { ...marked("final", why), name, list: "logs-games" };
    return field(at === 0 ? labelOf("final") : say("next_stage"), input(stage, type, props));
  };
  const stages = stagesOf(settings.final);
  const addStage = () => changeSetting("final", (old) => [...stagesOf(old), ""]);
  return [
    h("div", { class: "columns" }, stages.map(stageField)),
    faultNote("final", why),
    button(say("add_stage"), addStage, { class: "plain", "aria-disabled": !stages.at(-1) }),
  ];
}
