// The record of each event, and the changes to the open one's settings and answers.

import { migrate, parts, shelve } from "../shell/migration.js";
import { Shelf } from "../shell/shelf.js";
import { same } from "../shell/store.js";
import { entriesOf, merged, withoutEmpty, withoutEntry } from "./settings.js";

/** @import { History } from "../shell/undoable.js" */
/** @import { Entry, EventRecord, GivenAnswer, Settings } from "./types.js" */

/** @type {EventRecord} */
export const NEW_EVENT = {
  files: [],
  unread: [],
  settings: {},
  answers: [],
  seating: { size: "", mode: "mixed", finalists: "" },
  drafts: {},
};

export const events = new Shelf("logs", NEW_EVENT);

/**
 * Puts an event file's settings in the place of all that were in force.
 * @param {Settings} loaded
 * @param {string} [group] of changes that are undone together
 */
export function replaceSettings(loaded, group) {
  events.open.edit((draft) => Object.assign(draft, withSettings(draft, loaded)), group);
}

/** @type {(record: EventRecord, loaded: Settings) => EventRecord} */
export const withSettings = (record, { settled = [], ...settings }) => ({
  ...record,
  settings: withoutEmpty(settings),
  answers: settled.map((id) => ({ event: { settled: [id] } })),
});

/**
 * Changes a setting from what its field shows, which may have come from an answer.
 * @template {keyof Settings & string} Name
 * @param {Name} setting
 * @param {(old: Settings[Name]) => Settings[Name]} change
 * @param {{key?: string, typing?: string}} [how] the one key of a table that changes, and the
 *   field that is being typed in, whose keystrokes are undone together
 */
export function changeSetting(setting, change, { key, typing } = {}) {
  events.open.edit((draft) => {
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
  events.open.edit((draft) => {
    adopt(draft, (entry) => isSameEntry(entry, added));
    draft.settings = merged(draft.settings, addition);
    for (const name of fields) delete draft.drafts[name];
  });
}

/** @param {Entry} removed */
export function removeEntry(removed) {
  events.open.edit((draft) => {
    adopt(draft, (entry) => isSameEntry(entry, removed));
    draft.settings = withoutEntry(draft.settings, removed);
  });
}

/**
 * @param {string} name
 * @param {string} typed
 */
export function typeDraft(name, typed) {
  events.open.edit((draft) => {
    draft.drafts = withoutEmpty({ ...draft.drafts, [name]: typed });
  }, name);
}

/** @param {GivenAnswer} answer */
export function giveAnswer(answer) {
  events.open.edit((draft) => {
    if (!draft.answers.some((given) => same(given, answer))) draft.answers.push(answer);
  });
}

/** @param {GivenAnswer} answer */
export function takeBack(answer) {
  events.open.edit((draft) => {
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

/** @typedef {EventRecord & {seating: {without?: string[]}}} Released */

/**
 * Earlier releases kept who has left among the wishes for a seating, and not among the settings.
 * @param {Released} old
 * @returns {EventRecord}
 */
function upgraded(old) {
  const { without: out = [], ...seating } = old.seating;
  return { ...old, seating, settings: out.length ? merged(old.settings, { out }) : old.settings };
}

// They also kept all events in one history, where each began with a blank record.
migrate("v2.logs", (/** @type {History<Released>} */ history) => {
  const isBlank = (/** @type {Released} */ old) => same(upgraded(old), NEW_EVENT);
  const all = parts(history, (_, after) => isBlank(after));
  for (const [number, part] of all.entries()) {
    if (part.values.every(isBlank)) continue;
    // They have no dates, so they only keep their order.
    const changed = Date.now() - (all.length - number);
    shelve(events, { ...part, values: part.values.map(upgraded) }, changed);
  }
});

// The first releases stored only the settings, and did so even when there were none.
migrate("v1.event", (/** @type {Settings} */ old) => {
  if (Object.keys(withoutEmpty(old)).length > 0) replaceSettings(old);
});
