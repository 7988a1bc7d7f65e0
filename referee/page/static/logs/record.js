// The one record of an event, and the changes to its settings and answers.

import { migrate, same } from "../shell/store.js";
import { Undoable } from "../shell/undoable.js";
import { entriesOf, merged, withoutEmpty, withoutEntry } from "./settings.js";

/** @import { Entry, EventRecord, GivenAnswer, Settings, Wishes } from "./types.js" */

/** @type {EventRecord} */
const NEW_EVENT = {
  files: [],
  unread: [],
  settings: {},
  answers: [],
  seating: { size: "", mode: "mixed", finalists: "" },
  drafts: {},
};

export const record = new Undoable("logs", NEW_EVENT);

export const isNewEvent = () => same(record.value, NEW_EVENT);
export const startNewEvent = () => record.set(NEW_EVENT);

/**
 * Puts an event file's settings in the place of all that were in force.
 * @param {Settings} loaded
 * @param {string} [group] of changes that are undone together
 */
export function replaceSettings({ settled = [], ...settings }, group) {
  record.edit((draft) => {
    draft.settings = withoutEmpty(settings);
    draft.answers = settled.map((id) => ({ event: { settled: [id] } }));
  }, group);
}

/**
 * Changes a setting from what its field shows, which may have come from an answer.
 * @template {keyof Settings & string} Name
 * @param {Name} setting
 * @param {(old: Settings[Name]) => Settings[Name]} change
 * @param {{key?: string, typing?: string}} [how] the one key of a table that changes, and the
 *   field that is being typed in, whose keystrokes are undone together
 */
export function changeSetting(setting, change, { key, typing } = {}) {
  record.edit((draft) => {
    adopt(draft, (entry) => entry.setting === setting && entry.key === key);
    const value = change(draft.settings[setting]);
    draft.settings = withoutEmpty({ ...draft.settings, [setting]: value });
  }, typing);
}

/**
 * @param {Settings} addition one entry of a list or a table
 * @param {string[]} fields the drafts that it was typed in
 */
export function addEntry(addition, fields) {
  const [added] = entriesOf(addition);
  record.edit((draft) => {
    adopt(draft, (entry) => isSameEntry(entry, added));
    draft.settings = merged(draft.settings, addition);
    for (const name of fields) delete draft.drafts[name];
  });
}

/** @param {Entry} removed */
export function removeEntry(removed) {
  record.edit((draft) => {
    adopt(draft, (entry) => isSameEntry(entry, removed));
    draft.settings = withoutEntry(draft.settings, removed);
  });
}

/**
 * @param {string} name
 * @param {string} typed
 */
export function typeDraft(name, typed) {
  record.edit((draft) => {
    draft.drafts = withoutEmpty({ ...draft.drafts, [name]: typed });
  }, name);
}

/** @param {GivenAnswer} answer */
export function giveAnswer(answer) {
  record.edit((draft) => {
    if (!draft.answers.some((given) => same(given, answer))) draft.answers.push(answer);
  });
}

/** @param {GivenAnswer} answer */
export function takeBack(answer) {
  record.edit((draft) => {
    draft.answers = draft.answers.filter((given) => !same(given, answer));
  });
}

/**
 * Makes plain settings of the answers that set such an entry, or they would overrule the change.
 * @param {EventRecord} draft
 * @param {(entry: Entry) => boolean} isChanged
 */
function adopt(draft, isChanged) {
  const adopted = draft.answers.filter(({ event }) => entriesOf(event).some(isChanged));
  draft.settings = adopted.map(({ event }) => event).reduce(merged, draft.settings);
  draft.answers = draft.answers.filter((answer) => !adopted.includes(answer));
}

/** @type {(one: Entry, other: Entry) => boolean} */
function isSameEntry(one, other) {
  if (one.setting !== other.setting) return false;
  return one.key === undefined ? same(one.value, other.value) : one.key === other.key;
}

// Earlier releases kept who has left among the wishes for a seating, and not among the settings.
if ("without" in record.value.seating) {
  record.upgrade((draft) => {
    const { without = [], ...wishes } = /** @type {Wishes & {without?: string[]}} */ (
      draft.seating
    );
    draft.seating = wishes;
    if (without.length > 0) draft.settings = merged(draft.settings, { out: without });
  });
}

// The first releases stored only the settings, and did so even when there were none.
migrate("event", (/** @type {Settings} */ old) => {
  if (Object.keys(withoutEmpty(old)).length > 0) replaceSettings(old);
});
