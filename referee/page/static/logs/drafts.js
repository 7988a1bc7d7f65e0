// The fields in which a new entry is typed, before it is added.

import { h } from "../shell/dom.js";
import { field, input } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { faultNote, goToField, marked } from "./parts.js";
import { events, typeDraft } from "./record.js";

/** @import { Child, Props } from "../shell/dom.js" */
/** @import { EventRecord } from "./types.js" */

/** @type {Record<string, string>} By the name of each field, the word that labels it. */
const LABELS = {
  "penalty player": "who",
  "penalty reason": "reason",
  "penalty points": "how_many",
  "alias from": "written_as",
  "alias to": "counts_as",
  "ignore entry": "what_to_ignore",
  absent: "sits_out",
  stage: "stage_name",
};

/** @type {{name: string, event: EventRecord} | undefined} The field that stopped the last entry. */
let stopped;

/** A fault is shown only until the event changes. */
const isStopping = (/** @type {string} */ name) =>
  stopped?.name === name && stopped.event === events.open.value;

/** @param {string} name */
export const drafted = (name) => (events.open.value.drafts[name] ?? "").trim();

/**
 * @param {string} name
 * @param {Props} [props]
 */
export function draftField(name, props = {}) {
  const type = (/** @type {string} */ text) => typeDraft(name, text);
  const marks = marked(name, isStopping(name));
  const control = input(events.open.value.drafts[name] ?? "", type, { ...marks, ...props });
  return field(say(LABELS[name]), control);
}

/**
 * @param {string} label of the button
 * @param {Record<string, string>} needed the fields to fill in, each with what is wrong in its text
 * @param {() => void} add
 * @param {...Child} fields
 */
export function draftForm(label, needed, add, ...fields) {
  const whyNot = (/** @type {string} */ name) => (drafted(name) ? needed[name] : say("fill_in"));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const name = Object.keys(needed).find(whyNot);
    if (!name) return add();
    stopped = { name, event: events.open.value };
    goToField(name);
  };
  const faulty = Object.keys(needed).find(isStopping);
  return h(
    "form",
    { class: "adding", onsubmit },
    h("div", { class: "columns" }, fields),
    h("button", { type: "submit" }, label),
    // Below the button, which would otherwise move as the fault is mended.
    faulty && faultNote(faulty, `${say(LABELS[faulty])}: ${whyNot(faulty)}`),
  );
}
