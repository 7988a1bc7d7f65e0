// Settings as plain data: how answers merge into them, and the entries that they are made of.

import { same } from "../shell/store.js";

/** @import { Entry, EventRecord, Settings } from "./types.js" */

/** Lists whose order is their meaning, so that they are kept or lost as a whole. */
const SEQUENCES = ["order", "final"];

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isTable = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
function isEmpty(value) {
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === "" || value === undefined || value === null;
}

/**
 * @template {Record<string, unknown>} Table
 * @param {Table} table
 */
export const withoutEmpty = (table) =>
  /** @type {Table} */ (
    Object.fromEntries(Object.entries(table).filter(([, value]) => !isEmpty(value)))
  );

/**
 * Tables merge, lists append, and other values replace. So do a table's values: a row of points
 * from an answer never runs on from one that was typed.
 * @param {Settings} settings
 * @param {Settings} answer
 * @returns {Settings}
 */
export function merged(settings, answer) {
  const result = new Map(Object.entries(settings));
  for (const [name, value] of Object.entries(answer)) {
    const old = result.get(name);
    if (isTable(old) && isTable(value)) result.set(name, { ...old, ...value });
    else if (Array.isArray(old) && Array.isArray(value)) result.set(name, [...old, ...value]);
    else result.set(name, value);
  }
  return Object.fromEntries(result);
}

/** @param {Pick<EventRecord, "settings" | "answers">} record */
export const inForce = ({ settings, answers }) =>
  answers.map(({ event }) => event).reduce(merged, settings);

/**
 * @param {Settings} settings
 * @returns {Entry[]}
 */
export const entriesOf = (settings) =>
  Object.entries(settings).flatMap(([setting, value]) => {
    if (isTable(value)) {
      return Object.entries(value).map(([key, item]) => ({ setting, key, value: item }));
    }
    const isList = Array.isArray(value) && !SEQUENCES.includes(setting);
    return isList ? value.map((item) => ({ setting, value: item })) : [{ setting, value }];
  });

/**
 * @param {Settings} settings
 * @param {Entry} entry
 * @returns {Settings}
 */
export function withoutEntry(settings, { setting, key, value }) {
  const old = settings[setting];
  let rest;
  if (isTable(old)) {
    rest = Object.fromEntries(Object.entries(old).filter(([own]) => own !== key));
  } else if (Array.isArray(old) && !SEQUENCES.includes(setting)) {
    const found = old.findIndex((item) => same(item, value));
    rest = old.filter((_, at) => at !== found);
  }
  return withoutEmpty({ ...settings, [setting]: rest });
}

/**
 * The entries of `settings` that `others` does not have.
 * @param {Settings} settings
 * @param {Settings} others
 */
export function entriesNotIn(settings, others) {
  /** @type {Map<string, number>} A player may have two penalties that are alike. */
  const counts = new Map();
  for (const print of entriesOf(others).map(fingerprint)) {
    counts.set(print, (counts.get(print) ?? 0) + 1);
  }
  const missing = [];
  for (const entry of entriesOf(settings)) {
    const print = fingerprint(entry);
    const count = counts.get(print);
    if (count) counts.set(print, count - 1);
    else missing.push(entry);
  }
  return missing;
}

/** @param {Entry} entry */
const fingerprint = ({ setting, key, value }) =>
  JSON.stringify([setting, key, isTable(value) ? Object.entries(value).sort() : value]);
