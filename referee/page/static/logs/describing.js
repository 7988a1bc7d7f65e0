// A setting in the form's words, for wherever it has no field of its own.

import { games } from "../shell/catalogue.js";
import { numeral, say } from "../shell/words.js";
import { subjectOf } from "./rulings.js";

/** @import { Ruling } from "./rulings.js" */
/** @import { Entry, Penalty } from "./types.js" */

/** One that this page does not know goes by its name in the event file. */
export const labelOf = (/** @type {string} */ setting) => say(`setting_${setting}`) || setting;

/** @param {Entry} entry */
export const labelled = (entry) => `${labelOf(entry.setting)}: ${describe(entry)}`;

/**
 * @param {Entry} entry
 * @returns {string} with backticks round what it quotes from a sheet
 */
export function describe({ setting, key, value }) {
  switch (setting) {
    case "game":
      return gameName(value) ?? plain(value);
    case "order":
      return [value]
        .flat()
        .map((name) => say(`key_${name}`) || name)
        .join(", ");
    case "points":
      return `${say("table_of", { size: key })}: ${plain(value)}`;
    case "aliases":
      return say("alias", { name: key, other: value });
    case "penalties":
      return penalty(/** @type {Penalty} */ (value));
    case "rulings":
      return subjectOf(/** @type {Ruling} */ (value));
    case "columns":
      return column(String(key), String(value));
    default:
      return key === undefined ? plain(value) : `${key}: ${plain(value)}`;
  }
}

/** @param {unknown} id */
const gameName = (id) => games.find((game) => game.id === id)?.name;

/**
 * @param {unknown} value
 * @returns {string}
 */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain).join("; ");
  if (typeof value === "number") return numeral(value);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** @param {Penalty} penalty */
function penalty({ player, points, reason }) {
  const change = `${player}: ${points > 0 ? "+" : ""}${numeral(points)}`;
  return reason ? `${change} (${reason})` : change;
}

/**
 * @param {string} title a column's, or with a colon, that of one text in it
 * @param {string} meaning
 */
function column(title, meaning) {
  const ofText = title.includes(":") && say(`cell_means_${meaning}`, { text: title });
  return (
    say(`${title} means_${meaning}`) ||
    ofText ||
    say(`means_${meaning}`, { title }) ||
    say("stands_for", { title, meaning: gameName(meaning) ?? meaning })
  );
}
