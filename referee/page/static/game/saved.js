// Games as they are kept: in the browser's store, and in the files that "Save log" writes.

import { call, Failure } from "../shell/api.js";
import { gameOf } from "../shell/catalogue.js";
import { migrate, parts, shelve } from "../shell/migration.js";
import { Shelf } from "../shell/shelf.js";
import { showShelf } from "../shell/shelf_dialog.js";
import { Stored } from "../shell/store.js";
import { download } from "../shell/widgets.js";
import { language, say } from "../shell/words.js";
import { breachesOf, withBreaches } from "./breaches.js";
import { dealtBy } from "./played.js";

/** @import { History } from "../shell/undoable.js" */
/** @import { Log, Move, Piece, Report, State } from "../types.js" */

/**
 * @typedef {{log: Log}} Saved
 * @typedef {{move: Move, values: Piece[]}} Entry A move, and as much of its outcome as is entered.
 * @typedef {object} Released A game as the first releases stored it.
 * @property {string} game
 * @property {string[]} players
 * @property {string[]} levels
 * @property {string} [seed]
 * @property {State} [start]
 * @property {State} state
 * @property {{move: Move}[]} steps
 */

/** @type {Stored<{state: State, entry: Entry} | null>} It holds only for the state beside it. */
export const halfEntry = new Stored("entry", null);

migrate(
  "v1.entry",
  (
    /** @type {{state: State, entry: {choice: Entry, values: Piece[]} | null}} */ { state, entry },
  ) => halfEntry.set(entry && { state, entry: { move: entry.choice.move, values: entry.values } }),
);

/** @param {string} name of the view */
export function gameShelf(name) {
  /** @type {Shelf<Saved | null>} */
  const shelf = new Shelf(name, null);
  migrate(`v1.${name}`, (/** @type {Released} */ old) => {
    const { game, players, levels, seed, start, state, steps } = old;
    const moves = steps.map(({ move }) => move);
    const log = { game, version: state.version, players, options: state.options, seed, start };
    const values = stages(withBots({ ...log, moves }, levels));
    shelve(shelf, { values, at: values.length - 1, isOpen: true }, Date.now());
  });
  migrate(`v2.${name}`, (/** @type {History<Saved & {began: number} | null>} */ history) => {
    // A game that was taken up again has several parts, and the last goes on from the others.
    const all = parts(history, (before, after) => before?.began !== after?.began);
    const games = new Map(all.map((part) => [part.values[0]?.began, part]));
    for (const part of all) {
      const began = part.values[0]?.began;
      const values = part.values.map((saved) => saved && { log: saved.log });
      if (began && (part.isOpen || games.get(began) === part)) {
        shelve(shelf, { ...part, values }, began);
      }
    }
  });
  return shelf;
}

/**
 * The history of a game that comes with moves, in which each move by a person can be undone.
 * @param {Log} log
 * @returns {Saved[]}
 */
export function stages(log) {
  const bots = botsOf(log);
  const ends = log.moves.flatMap(({ player }, at) => (Object.hasOwn(bots, player) ? [] : [at]));
  return [...ends, log.moves.length].map((end) => ({
    log: withBreaches({ ...log, moves: log.moves.slice(0, end) }, breachesOf(log)),
  }));
}

/**
 * @param {Shelf<Saved | null>} shelf
 * @param {() => void} [onOpen]
 */
export function showGames(shelf, onOpen) {
  const describe = (/** @type {Saved | null} */ saved) => ({
    name: `${gameOf(saved?.log.game).name}: ${saved?.log.players.join(", ")}`,
    about: say("move_count", { count: saved?.log.moves.length }),
  });
  showShelf(say("your_games"), shelf, describe, onOpen);
}

// A log's `meta` is the writer's own, so that is where it says who the bots are.
const botKey = (/** @type {number} */ seat) => `bot ${seat + 1}`;

/**
 * @param {Log} log
 * @param {(string | undefined)[]} levels by seat, and blank for a person
 * @returns {Log}
 */
export function withBots({ moves, ...log }, levels) {
  const bots = levels.flatMap((level, seat) => (level ? [[botKey(seat), level]] : []));
  return { ...log, meta: bots.length ? Object.fromEntries(bots) : undefined, moves };
}

/** @type {(log: Pick<Log, "players" | "meta">) => (string | undefined)[]} */
export const levelsOf = ({ players, meta }) => players.map((_, seat) => meta?.[botKey(seat)]);

/**
 * @param {Log} log
 * @returns {Record<string, string>} each bot's level, by name
 */
export function botsOf(log) {
  const seats = levelsOf(log).map((level, seat) => [log.players[seat], level]);
  return Object.fromEntries(seats.filter(([, level]) => level));
}

/** @param {Log} log */
export const saveLog = (log) => download(`${log.game}.json`, JSON.stringify(log));

/**
 * The game in a file of any format, as far as it is legal.
 * @param {File} file
 * @param {boolean} isAtTable
 * @returns {Promise<{log: Log, remarks: string[]}>} the remarks say what did not come along
 */
export async function loadLog(file, isAtTable) {
  /** @type {{body: {reports: Report[]}}} */
  const { body } = await call("/v1/audit", { form: [["file", file]], query: { moves: true } });
  const { game, players, meta, start, moves = [], position, problem } = body.reports[0] ?? {};
  if (!game || !players || !position) {
    const detail = problem?.detail ?? say("no_moves");
    throw new Failure(detail, { detail });
  }
  const { version, options } = position.state;
  const seed = !isAtTable && options.dealer === "seeded" ? await seedIn(file) : undefined;
  const dealer = isAtTable ? "table" : seed ? "seeded" : "random";
  const begun = start && dealtBy(dealer, start);
  const log = dealtBy(dealer, { game, version, players, options, seed, start: begun, moves });
  const levels = isAtTable ? [] : levelsOf({ players, meta }).map(offeredLevel);
  const remarks = [
    body.reports.length > 1 && say("loaded_first", { count: body.reports.length }),
    problem && say("loaded_part", { why: problem.detail }),
    !isAtTable && options.dealer !== dealer && position.state.to_move && say("loaded_dealer"),
  ];
  return {
    log: withBreaches(withBots(log, levels), breachesOf({ meta })),
    remarks: remarks.filter((each) => typeof each === "string"),
  };
}

/**
 * The first releases also offered a bot that is no longer offered. The easiest stands in for it.
 * @param {string | null | undefined} level
 */
export const offeredLevel = (level) =>
  !level || language.levels.includes(level) ? (level ?? undefined) : language.levels[0];

/**
 * A report never tells the seed, so it is read from the JSON that "Save log" wrote.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
async function seedIn(file) {
  try {
    return JSON.parse(await file.text()).seed?.toString();
  } catch {
    return undefined; // It is in another format.
  }
}
