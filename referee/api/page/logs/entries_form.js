// The settings that are lists of entries: each can be removed, and some kinds can be added.

import { h } from "../shell/dom.js";
import { field, input, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { describe, labelled, labelOf } from "./describing.js";
import { faultNote, fold, goToField, marked, Pager, removable } from "./parts.js";
import { numberOf, whyNoNumber } from "./reading.js";
import { addEntry, record, removeEntry, typeDraft } from "./record.js";
import { entriesOf } from "./settings.js";

/** @import { Child, Props } from "../shell/dom.js" */
/** @import { Entry, Faults, Settings } from "./types.js" */

/** These have fields or lists elsewhere. Any other setting is listed here, known or not. */
const SHOWN_ELSEWHERE = ["title", "game", "players", "points", "bye", "best", "order", "final"];
const WITH_OWN_LIST = ["penalties", "aliases", "ignore", "settled"];

/** @param {string} name */
export const drafted = (name) => (record.value.drafts[name] ?? "").trim();

/** The fields in which a new entry is typed, before it is added. */
export class Drafts {
  /** @type {{name: string, why: string} | undefined} Why the last one was not added. */
  #fault;

  /**
   * @param {string} name
   * @param {string} label
   * @param {Props} [props]
   */
  field(name, label, props = {}) {
    const why = this.#fault?.name === name ? this.#fault.why : undefined;
    const type = (/** @type {string} */ text) => {
      if (why) this.#fault = undefined;
      typeDraft(name, text);
    };
    const control = input(record.value.drafts[name] ?? "", type, {
      ...marked(name, why),
      ...props,
    });
    return field(label, control);
  }

  /**
   * @param {string} label of the button
   * @param {Record<string, string>} needed by field, why it will not do unless it is blank
   * @param {() => void} add
   * @param {...Child} fields
   */
  form(label, needed, add, ...fields) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const faults = Object.entries(needed).map(([name, why]) => ({
        name,
        why: drafted(name) ? why : say("fill_in"),
      }));
      this.#fault = faults.find(({ why }) => why);
      if (this.#fault) goToField(this.#fault.name);
      else add();
    };
    const fault = this.#fault;
    return h(
      "form",
      { class: "adding", onsubmit },
      h("div", { class: "columns" }, fields),
      h("button", { type: "submit" }, label),
      // Below the button, which would otherwise move as the fault is mended.
      fault && fault.name in needed && faultNote(fault.name, fault.why),
    );
  }
}

export class EntriesForm {
  #drafts = new Drafts();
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
      part("penalties", this.#penaltyForm()),
      part("aliases", this.#aliasForm()),
      part("ignore", this.#ignoreForm()),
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
    const notes = [...new Set(entries.map(({ setting }) => setting))].map((setting) => {
      const why = faults.get(setting)?.why;
      return why && h("p", { class: "fault", name: setting, tabindex: -1 }, why);
    });
    this.#pagers[name] ??= new Pager();
    const hasAny = entries.length > 0;
    const title = [labelOf(name), hasAny && ` (${entries.length})`];
    return fold(
      name,
      title,
      hasAny,
      form,
      notes,
      hasAny && this.#pagers[name].draw(entries, textOf, list),
    );
  }

  #penaltyForm() {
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
    return this.#drafts.form(
      say("add_penalty"),
      { "penalty player": "", "penalty points": why },
      add,
      this.#drafts.field("penalty player", say("who"), { list: "logs-players" }),
      this.#drafts.field("penalty reason", say("reason")),
      field(
        say("effect"),
        select(kinds, drafted("penalty kind"), choose, { name: "penalty kind" }),
      ),
      this.#drafts.field("penalty points", say("how_many"), { inputmode: "decimal" }),
    );
  }

  #aliasForm() {
    const aliases = { [drafted("alias from")]: drafted("alias to") };
    return this.#drafts.form(
      say("add_alias"),
      { "alias from": "", "alias to": "" },
      () => addEntry({ aliases }, ["alias from", "alias to"]),
      this.#drafts.field("alias from", say("written_as"), { list: "logs-players" }),
      this.#drafts.field("alias to", say("counts_as"), { list: "logs-players" }),
    );
  }

  #ignoreForm() {
    return this.#drafts.form(
      say("add_ignored"),
      { "ignore entry": "" },
      () => addEntry({ ignore: [drafted("ignore entry")] }, ["ignore entry"]),
      this.#drafts.field("ignore entry", say("what_to_ignore"), { list: "logs-games" }),
    );
  }
}
