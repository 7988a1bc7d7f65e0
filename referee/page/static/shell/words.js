// The page's own words, in the chosen language.

/** @import { Game, PageWords } from "../types.js" */

/** Before any words have loaded, this is all that can be said. */
const FIRST = {
  unreachable: "The referee cannot be reached.",
  not_referee: "The referee cannot be reached.",
  again: "Try again",
};

/** The language in use, with all that `/page/words.json` gave in it. */
export const language = /** @type {PageWords & {code: string}} */ (
  /** @type {unknown} */ ({ code: "", words: FIRST })
);

/**
 * @param {string} id
 * @param {Record<string, unknown>} [params]
 */
export const say = (id, params = {}) =>
  (language.words[id] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(params[name]));

/**
 * A number with the language's decimal mark, rounded to at most so many places.
 * @param {number} value
 */
export const numeral = (value, places = 20) =>
  value.toLocaleString(language.code, { maximumFractionDigits: places, useGrouping: false });

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * What the catalogue calls a piece, an option or a place on a board.
 * @param {Game} game
 * @param {string | number} id
 */
export const nameOf = (game, id) => game.pieces[id] ?? game.words[id] ?? String(id);
