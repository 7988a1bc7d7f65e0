// The settings that are lists of entries: each can be removed, and some kinds can be added.

import { h } from "../shell/dom.js";
import { field, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { describe, labelled, labelOf } from "./describing.js";
import { drafted, draftField, draftForm } from "./drafts.js";
import { Pager, removable, settingsFold } from "./parts.js";
import { numberOf, whyNoNumber } from "./reading.js";
import { addEntry, removeEntry, typeDraft } from "./record.js";
import { entriesOf } from "./settings.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Entry, Faults, Settings } from "./types.js" */

/** These have fields or lists elsewhere. Any other setting is listed here, known or not. */
const SHOWN_ELSEWHERE = [
  "rulings",
  "title",
  "game",
  "players",
  "out",
  "points",
  "bye",
  "best",
  "order",
  "final",
];
const WITH_OWN_LIST = ["penalties", "aliases", "ignore", "settled"];

export class EntriesForm {
  /** @type {Record<string, Pager>} */
  #pagers = {};

  /**
   * @param {Settings} settings
   * @param {Faults} faults
   */
  draw(settings, faults) {
    const entries = entriesOf(settings);
    /** @type {(name: string, form: Child) => Child} */
    const part = (name, form) => {
      const own = entries.filter(({ setting }) => setting === name);
      return this.#part(name, own, faults, describe, form);
    };
    const known = [...SHOWN_ELSEWHERE, ...WITH_OWN_LIST];
    const others = entries.filter(({ setting }) => !known.includes(setting));
    return [
      part("penalties", penaltyForm()),
      part("aliases", aliasForm()),
      part("ignore", ignoreForm()),
      others.length > 0 && this.#part("others", others, faults, labelled, null),
    ];
  }

  /**
   * @param {string} name
   * @param {Entry[]} entries
   * @param {Faults} faults
   * @param {(entry: Entry) => string} textOf
   * @param {Child} form it stands above the list, so that an added entry does not move it
   */
  #part(name, entries, faults, textOf, form) {
    const line = (/** @type {Entry} */ entry) => removable(textOf(entry), () => removeEntry(entry));
    const list = (/** @type {Entry[]} */ shown) => h("ul", { class: "entries" }, shown.map(line));
    const settings = [...new Set(entries.map(({ setting }) => setting))];
    const notes = settings.map((setting) => {
      const why = faults.get(setting)?.why;
      return why && h("p", { class: "fault", name: setting, tabindex: -1 }, why);
    });
    this.#pagers[name] ??= new Pager();
    const listed = entries.length > 0 && this.#pagers[name].draw(entries, textOf, list);
    return settingsFold(name, labelOf(name), entries, form, notes, listed);
  }
}

function penaltyForm() {
  const isBonus = drafted("penalty kind") === "bonus";
  const typed = drafted("penalty points");
  const number = numberOf(typed);
  const why = isBonus && number < 0 ? say("negative_bonus") : whyNoNumber(typed);
  const add = () => {
    const reason = drafted("penalty reason");
    const points = isBonus ? number : -Math.abs(number);
    const penalty = { player: drafted("penalty player"), points, ...(reason && { reason }) };
    const fields = ["player", "kind", "points", "reason"].map((name) => `penalty ${name}`);
    addEntry({ penalties: [penalty] }, fields);
  };
  const kinds = [
    ["", say("take_off")],
    ["bonus", say("give_extra")],
  ];
  const choose = (/** @type {string} */ kind) => typeDraft("penalty kind", kind);
  return draftForm(
    say("add_penalty"),
    { "penalty player": "", "penalty points": why },
    add,
    draftField("penalty player", { list: "logs-players" }),
    draftField("penalty reason"),
    field(say("effect"), select(kinds, drafted("penalty kind"), choose, { name: "penalty kind" })),
    draftField("penalty points", { inputmode: "decimal" }),
  );
}

function aliasForm() {
  const aliases = { [drafted("alias from")]: drafted("alias to") };
  return draftForm(
    say("add_alias"),
    { "alias from": "", "alias to": "" },
    () => addEntry({ aliases }, ["alias from", "alias to"]),
    draftField("alias from", { list: "logs-players" }),
    draftField("alias to", { list: "logs-players" }),
  );
}

function ignoreForm() {
  return draftForm(
    say("add_ignored"),
    { "ignore entry": "" },
    () => addEntry({ ignore: [drafted("ignore entry")] }, ["ignore entry"]),
    draftField("ignore entry", { list: "logs-games" }),
  );
}
