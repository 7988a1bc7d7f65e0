// Moves what earlier releases stored into today's records.

import { isAllSaved, parsed, read, same } from "./store.js";
import { timeline } from "./undoable.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { History } from "./undoable.js" */

/**
 * The old record is removed only once all that it held is safe in the new ones.
 * @template Old
 * @param {string} name with the version of the store that had it, as in `v1.pad`
 * @param {(old: Old) => void} keep
 */
export function migrate(name, keep) {
  const key = `referee.${name}`;
  const old = parsed(read("localStorage", key));
  if (old === null) return;
  keep(old);
  if (isAllSaved()) localStorage.removeItem(key);
}

/**
 * One history once ran through all of a view's documents. This gives each document its own part.
 * @template Old
 * @param {History<Old>} history
 * @param {(before: Old, after: Old) => boolean} isAnother whether that step left the document
 * @returns {{values: Old[], at: number, isOpen: boolean}[]} the oldest first
 */
export function parts(history, isAnother) {
  const values = timeline(history);
  const starts = [...values.keys()].filter((at) => !at || isAnother(values[at - 1], values[at]));
  return starts.map((start, number) => {
    const own = values.slice(start, starts[number + 1]);
    const at = history.past.length - start;
    const isOpen = at >= 0 && at < own.length;
    return { values: own, at: isOpen ? at : own.length - 1, isOpen };
  });
}

/**
 * If the browser was too full for some documents, the next visit adds only those that it lacks.
 * @template T
 * @param {Shelf<T>} shelf
 * @param {{values: T[], at: number, isOpen: boolean}} part
 * @param {number} changed
 */
export function shelve(shelf, { values, at, isOpen }, changed) {
  const twin = shelf.all().find(({ document }) => same(document.value, values[at]));
  const id =
    twin && same(twin.document.timeline(), values) ? twin.id : shelf.add(values, at, changed);
  if (isOpen) shelf.turnTo(id);
}
