// The marks in a game's history that say where a rule was broken at the table.
// They are kept in the log's `meta`, as in `"broken turn-order": "seat 2 after 14, seat 1 after 30"`.

import { isPass } from "./played.js";

/** @import { Log, Move } from "../types.js" */

/**
 * @typedef {object} Breach
 * @property {string} rule
 * @property {number} seat of the player who broke it, from 1
 * @property {number} after how many entries there were, once it was set right
 */

const PREFIX = "broken ";

/**
 * @param {Pick<Log, "meta">} log
 * @returns {Breach[]}
 */
export const breachesOf = ({ meta = {} }) =>
  Object.entries(meta)
    .filter(([key]) => key.startsWith(PREFIX))
    .flatMap(([key, places]) =>
      Array.from(places.matchAll(/seat (\d+) after (\d+)/g), ([, seat, after]) => ({
        rule: key.slice(PREFIX.length),
        seat: Number(seat),
        after: Number(after),
      })),
    );

/**
 * The log with these marks alone, as far as its seats and its moves go.
 * @param {Log} log
 * @param {Breach[]} breaches
 * @returns {Log}
 */
export function withBreaches({ moves, ...log }, breaches) {
  const others = Object.entries(log.meta ?? {}).filter(([key]) => !key.startsWith(PREFIX));
  const meta = Object.fromEntries(others);
  for (const { rule, seat, after } of breaches) {
    if (after > moves.length || !log.players[seat - 1]) continue;
    const key = PREFIX + rule;
    meta[key] = [meta[key] ?? [], `seat ${seat} after ${after}`].flat().join(", ");
  }
  return { ...log, meta: Object.keys(meta).length ? meta : undefined, moves };
}

/**
 * Keeps each mark at its entry when the referee has added or dropped passes.
 * @param {Breach[]} breaches
 * @param {Move[]} written the moves that the marks count
 * @param {Move[]} played the same moves, but for passes and players
 */
export function realigned(breaches, written, played) {
  /** @type {(moves: Move[]) => number[]} How many entries there are after each that is no pass. */
  const ends = (moves) => [0, ...moves.flatMap((move, at) => (isPass(move) ? [] : at + 1))];
  const [old, now] = [ends(written), ends(played)];
  return breaches.map((breach) => {
    const nth = old.filter((end) => end <= breach.after).length - 1;
    const passes = breach.after - old[nth];
    const beforeNext = (now[nth + 1] ?? played.length + 1) - 1;
    return { ...breach, after: Math.min(now[nth] + passes, beforeNext) };
  });
}
