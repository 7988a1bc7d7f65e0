// The page's own words, in the chosen language.

export const language = { code: null, words: {} };

/** Before any words have loaded, this is all that can be said. */
const FIRST = { unreachable: "The referee cannot be reached.", not_referee: "The referee cannot be reached.", again: "Try again" };

export const say = (id, params = {}) =>
  (language.words[id] ?? FIRST[id] ?? "").replace(/\{(\w+)\}/g, (_, name) => params[name]);

/** A number with the language's decimal mark, rounded to at most so many places. */
export const numeral = (value, places = 20) =>
  value.toLocaleString(language.code ?? "en", { maximumFractionDigits: places, useGrouping: false, signDisplay: "negative" });

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** What the catalogue calls a piece, an option or a place on a board. */
export const nameOf = (game, id) => game.pieces[id] ?? game.words[id] ?? String(id);
