// A family that starts from its table may count the face-down pieces, and not know which have left.
// A state must name them, so the start gets guesses, which give way to any piece that turns up.
// The log's `meta` says which they are, as in `"guessed <the start's member>": "<piece> <piece>"`.

import { range } from "../shell/widgets.js";
import { look, outcomeOf, playOn, replay } from "./played.js";

/** @import { Game, Log, Move, State } from "../types.js" */
/** @import { Played } from "./played.js" */

/**
 * @typedef {{member: string, pieces: string[]}} Guesses
 * @typedef {{start?: State, guesses?: Guesses}} Beginning
 * @typedef {Record<string, number>} Bag How many there are of each piece.
 */

const PREFIX = "guessed ";

/** @type {(bag: Bag) => number} */
export const sizeOf = (bag) => Object.values(bag).reduce((sum, count) => sum + count, 0);

/**
 * A loaded log may say anything, so guesses count only if its start has them.
 * @param {Pick<Log, "start" | "meta">} log
 * @returns {Beginning}
 */
export function beginningOf({ start, meta = {} }) {
  const [key = "", text = ""] = Object.entries(meta).find(([key]) => key.startsWith(PREFIX)) ?? [];
  const guesses = { member: key.slice(PREFIX.length), pieces: text.split(" ") };
  const all = start?.[guesses.member];
  const areThere = Array.isArray(all) && !without(guesses.pieces, all).length;
  return { start, guesses: areThere ? guesses : undefined };
}

/** @type {(log: Log, beginning: Beginning) => Log} */
export function withBeginning({ moves, ...log }, { start, guesses }) {
  const others = Object.entries(log.meta ?? {}).filter(([key]) => !key.startsWith(PREFIX));
  const own = guesses?.pieces.length ? [[PREFIX + guesses.member, guesses.pieces.join(" ")]] : [];
  const meta = [...others, ...own];
  const options = start?.options ?? log.options;
  return {
    ...log,
    options,
    meta: meta.length ? Object.fromEntries(meta) : undefined,
    start,
    moves,
  };
}

/**
 * Takes the most plentiful pieces out of the bag, since those are the likeliest to be missing.
 * @param {Bag} bag
 * @param {number} count
 */
export const guess = (bag, count) =>
  range(1, count).map(() => {
    const [piece] = Object.keys(bag).sort((one, other) => bag[other] - bag[one]);
    bag[piece]--;
    return piece;
  });

/** @type {(start: State, guesses: Guesses) => string[]} The pieces there that are no guesses. */
export const knownIn = (start, { member, pieces }) =>
  without(/** @type {string[]} */ (start[member]), pieces);

/** @type {(game: Game, move: Move) => string[]} */
const turnedUpBy = (game, move) =>
  [move[outcomeOf(game, move)?.name ?? ""] ?? []].flat().map(String);

/**
 * Replaces each guess that these moves prove wrong.
 * @param {Game} game
 * @param {Beginning} beginning
 * @param {Move[]} moves
 * @returns {Promise<Beginning>}
 */
export async function guessedAgain(game, { start, guesses }, moves) {
  if (!start || !guesses) return { start };
  const left = { ...(await look(game.id, start)).summary.face_down };
  for (const piece of moves.flatMap((move) => turnedUpBy(game, move))) {
    if (piece in left) left[piece]--;
  }
  const pieces = guesses.pieces.map((piece) => {
    if (!(left[piece] < 0)) return piece;
    left[piece]++;
    return guess(left, 1)[0];
  });
  const all = [...knownIn(start, guesses), ...pieces].sort();
  return { start: { ...start, [guesses.member]: all }, guesses: { ...guesses, pieces } };
}

/**
 * Plays a move. If it turns up a piece that was guessed to have left, that guess is replaced first.
 * @param {Game} game
 * @param {Played} played
 * @param {Move} move
 */
export async function playDespiteGuesses(game, played, move) {
  const { log, position } = played;
  const beginning = beginningOf(log);
  const isInTheWay = (/** @type {string} */ piece) =>
    !position.summary.face_down[piece] && beginning.guesses?.pieces.includes(piece);
  if (!turnedUpBy(game, move).some(isInTheWay)) return playOn(played, { moves: [move] });
  const mended = withBeginning(log, await guessedAgain(game, beginning, [...log.moves, move]));
  return playOn(await replay(mended), { moves: [move] });
}

/** @type {(all: string[], some: string[]) => string[]} Each of `some` takes away one alike. */
function without(all, some) {
  const rest = [...all];
  for (const piece of some) {
    if (rest.includes(piece)) rest.splice(rest.indexOf(piece), 1);
  }
  return rest;
}
