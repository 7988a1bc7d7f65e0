// A log as the family has corrected it so far. It need not be legal, and is not yet stored.

import { breachesOf, realigned } from "./breaches.js";

/** @import { Edit, Log, Move, State } from "../types.js" */
/** @import { Breach } from "./breaches.js" */

/**
 * @typedef {object} Draft
 * @property {State | undefined} start
 * @property {Move[]} moves
 * @property {Breach[]} breaches
 * @property {Move[]} vouched the moves that were just entered, which no repair may change
 * @property {Move[]} insisted those that really happened though the referee would not have them.
 *   Only one of these is read as a broken rule.
 * @property {boolean} isFilledIn lets the referee give each entry to whoever is then to move
 */

/** @type {(log: Log) => Draft} */
export const draftOf = (log) => ({
  start: log.start,
  moves: log.moves,
  breaches: breachesOf(log),
  vouched: [],
  insisted: [],
  isFilledIn: true,
});

/** @type {(log: Log, draft: Draft) => Log} */
export const logOf = (log, { start, moves }) => ({
  ...log,
  options: start?.options ?? log.options,
  start,
  moves,
});

/**
 * The family's own change.
 * @param {Draft} draft
 * @param {number} at
 * @param {number} count how many entries go
 * @param {...Move} added
 * @returns {Draft}
 */
export const spliced = (draft, at, count, ...added) => ({
  ...replaced(draft, at, count, added),
  vouched: [...draft.vouched, ...added],
});

/**
 * A repair's edits count from 1, and are made from the last to the first.
 * @param {Draft} draft
 * @param {Edit[]} edits
 */
export const edited = (draft, edits) =>
  edits.reduceRight(
    (mended, { move, was, now }) => replaced(mended, move - 1, was ? 1 : 0, now ? [now] : []),
    draft,
  );

/** @type {(draft: Draft, count: number) => Draft} Only its first entries, and their marks. */
export const cutShort = (draft, count) => ({
  ...draft,
  moves: draft.moves.slice(0, count),
  breaches: draft.breaches.filter(({ after }) => after <= count),
});

/** @type {(draft: Draft, moves: Move[]) => Draft} The same entries, but for passes and players. */
export const retold = (draft, moves) => ({
  ...draft,
  moves,
  breaches: realigned(draft.breaches, draft.moves, moves),
});

/**
 * If the family has named a player who was not to move, the move is given to nobody else.
 * @param {Draft} draft
 * @param {Move} move one of its moves
 * @param {State} before that move
 * @returns {Draft}
 */
export const insistingOn = (draft, move, before) => ({
  ...draft,
  vouched: [...draft.vouched, move],
  insisted: [...draft.insisted, move],
  isFilledIn: draft.isFilledIn && move.player === before.to_move,
});

/** @type {(draft: Draft, at: number, count: number, added: Move[]) => Draft} */
function replaced(draft, at, count, added) {
  const moves = [...draft.moves.slice(0, at), ...added, ...draft.moves.slice(at + count)];
  const moved = (/** @type {number} */ after) =>
    after <= at ? after : Math.max(after - count, at) + added.length;
  const breaches = draft.breaches.map((breach) => ({ ...breach, after: moved(breach.after) }));
  return { ...draft, moves, breaches };
}
